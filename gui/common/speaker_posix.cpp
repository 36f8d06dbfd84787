// Plays through libcanberra. It is loaded at the first sound, so that it costs nothing at start and may be
// missing.

#include "gui/common/speaker.h"

#include <QFileInfo>
#include <QLibrary>
#include <QTemporaryDir>

namespace parlour {
namespace {

template <class Function>
Function* find(const char* library, int version, const char* name) {
    return reinterpret_cast<Function*>(QLibrary::resolve(library, version, name));
}

void ignoreComplaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

} // namespace

struct Speaker::Device {
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        if (context)
            find<int(void*)>("canberra", 0, "ca_context_destroy")(context);
    }

    void* context = nullptr;
    QTemporaryDir folder; // it plays only real files
};

Speaker::Speaker() {
    const auto create = find<int(void**)>("canberra", 0, "ca_context_create");
    if (!create)
        return;
    // Without a sound card, ALSA would fill the terminal.
    if (const auto setHandler =
            find<int(decltype(&ignoreComplaint))>("asound", 2, "snd_lib_error_set_handler"))
        setHandler(ignoreComplaint);
    m_device = std::make_unique<Device>();
    if (create(&m_device->context) != 0 || !m_device->folder.isValid())
        m_device.reset();
}

Speaker::~Speaker() = default;

void Speaker::play(const QString& resource) {
    if (!m_device)
        return;
    const QString file = m_device->folder.filePath(QFileInfo(resource).fileName());
    QFile::copy(resource, file);
    find<int(void*, std::uint32_t, ...)>("canberra", 0, "ca_context_play")(
        m_device->context, 0, "media.filename", QFile::encodeName(file).constData(), "media.role", "game",
        nullptr);
}

} // namespace parlour
