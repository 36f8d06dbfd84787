#include "tests/support/screen.h"

#include <QCoreApplication>
#include <QGenericPlugin>

#include <iostream>
#include <thread>

/// Obeys lines such as "press Roll" on standard input, and answers each with the screen's text in one line.
class RemoteControl : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "remote_control.json")

public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
        // A thread that waits in C's stdin holds its lock, and newer C libraries cannot exit without that.
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
        auto* receiver = new QObject;
        std::thread([receiver] {
            for (std::string line; std::getline(std::cin, line);)
                QMetaObject::invokeMethod(
                    receiver, [line] { obey(QString::fromStdString(line)); }, Qt::QueuedConnection);
        }).detach();
        return receiver;
    }

private:
    static void obey(const QString& line) {
        using namespace parlour::test;
        const QString verb = line.section(' ', 0, 0);
        const QString name = line.section(' ', 1);
        if (verb == "tab")
            openTab(name);
        else if (verb == "press")
            press(name);
        else if (verb == "menu")
            menu(name);
        else if (verb == "fill")
            fill(name.section('=', 0, 0), name.section('=', 1));
        std::cout << (verb == "look" ? screenText().replace('\n', '\t').toStdString() : "done") << std::endl;
    }
};

#include "remote_control.moc"
