#include "gui/common/speaker.h"

#include <QFile>
#include <QHash>

#include <windows.h>

namespace parlour {

struct Speaker::Device {
    QHash<QString, QByteArray> sounds; // Windows reads them while it plays
};

Speaker::Speaker() : m_device(std::make_unique<Device>()) {}

Speaker::~Speaker() {
    PlaySoundW(nullptr, nullptr, 0);
}

void Speaker::play(const QString& resource) {
    QByteArray& sound = m_device->sounds[resource];
    if (QFile file(resource); sound.isEmpty() && file.open(QIODevice::ReadOnly))
        sound = file.readAll();
    PlaySoundW(reinterpret_cast<LPCWSTR>(sound.constData()), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

} // namespace parlour
