#pragma once

#include <QString>

#include <memory>

namespace parlour {

/// The platform's way to play a sound. Where there is none, it is silent.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Starts on a WAV file among the program's resources. It may wait for the device.
    void play(const QString& resource);

private:
    struct Device;
    std::unique_ptr<Device> m_device;
};

} // namespace parlour
