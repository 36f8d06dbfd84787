#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <memory>

namespace parlour {

class Speaker;

/// The sounds of play. They are made in the background, so a missing or slow device holds nothing up.
class Sounds : public QObject {
    Q_OBJECT

public:
    /// Each has a file of its name in resources/sounds/.
    enum Sound { Roll, Flip, Bank, Bust, Win, Record };
    Q_ENUM(Sound)

    Sounds();
    ~Sounds() override;

    /// They are on at first.
    void setOn(bool on) { m_isOn = on; }
    /// A move's sound is dropped if it follows another too closely.
    void play(Sound sound);

signals:
    /// That @p sound is being sent to the device, if there is one.
    void played(parlour::Sounds::Sound sound);

private:
    bool m_isOn = true;
    QElapsedTimer m_sinceLast;
    std::unique_ptr<Speaker> m_speaker; // made and used on the thread alone
    QThreadPool m_thread;
};

} // namespace parlour
