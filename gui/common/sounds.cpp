#include "gui/common/sounds.h"

#include "gui/common/speaker.h"

#include <QMetaEnum>

namespace parlour {

Sounds::Sounds() {
    m_thread.setMaxThreadCount(1);
}

Sounds::~Sounds() = default;

void Sounds::play(Sound sound) {
    constexpr int shortestGap = 150; // milliseconds
    if (!m_isOn || (sound < Win && m_sinceLast.isValid() && !m_sinceLast.hasExpired(shortestGap)))
        return;
    m_sinceLast.start();
    emit played(sound);
    // While the device keeps the thread waiting, sounds are dropped and not queued.
    m_thread.tryStart([this, name = QString(QMetaEnum::fromType<Sound>().valueToKey(sound)).toLower()] {
        if (!m_speaker)
            m_speaker = std::make_unique<Speaker>();
        m_speaker->play(":/sounds/" + name + ".wav");
    });
}

} // namespace parlour
