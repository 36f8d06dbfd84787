#pragma once

#include <QProcess>

namespace parlour::test {

/// The path of the real executable.
QString programPath();

/// How a command ended.
struct Exit {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// Runs the real program to its end, without a display. @p wrapper is a command to run it under.
Exit run(const QStringList& arguments, const QStringList& wrapper = {});

/// The real program with its window open. It is killed at the end of the scope.
class Program {
public:
    explicit Program(const QStringList& arguments, const QStringList& wrapper = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { kill(); }

    /// Sends "tab NAME", "press NAME", "menu NAME" or "fill NAME=TEXT", and waits until it has been done.
    QString tell(const QString& order);
    /// The text on the screen.
    QString look() { return tell("look").replace('\t', '\n'); }
    /// Ends it as a crash would.
    void kill();

    QProcess process;
};

} // namespace parlour::test
