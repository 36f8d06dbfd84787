#include "tests/support/program.h"

#include "tests/support/suite.h"

namespace parlour::test {
namespace {

void start(QProcess& process, const QStringList& arguments, const QStringList& wrapper, bool withWindow) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    if (withWindow) {
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_PLUGIN_PATH", PARLOUR_PLUGINS);
        environment.insert("QT_QPA_GENERIC_PLUGINS", "remotecontrol");
    }
    process.setProcessEnvironment(environment);
    const QStringList line = wrapper + QStringList{programPath()} + arguments;
    process.start(line.front(), line.mid(1));
}

} // namespace

QString programPath() {
    return PARLOUR_PROGRAM;
}

Exit run(const QStringList& arguments, const QStringList& wrapper) {
    QProcess process;
    start(process, arguments, wrapper, false);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Program::Program(const QStringList& arguments, const QStringList& wrapper) {
    start(process, arguments, wrapper, true);
}

QString Program::tell(const QString& order) {
    process.write(order.toUtf8() + '\n');
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead())
            failCase(
                QString("No answer to \"%1\": %2").arg(order, process.readAllStandardError().constData()));
    }
    return QString::fromUtf8(process.readLine());
}

void Program::kill() {
    process.kill();
    process.waitForFinished();
}

} // namespace parlour::test
