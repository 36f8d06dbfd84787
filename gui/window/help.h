#pragma once

#include <QCoreApplication>

class QWidget;

namespace parlour {

/// The help that is built into the program.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// The rules of the tab with that @p index, then a short guide and the keys. The first game has 0, and
    /// Home −1.
    static void showGuide(QWidget* window, int index, const QString& title);
    /// The keys alone.
    static void showKeys(QWidget* window);
    /// The version, the licences and where the data is.
    static void showAbout(QWidget* window, const QString& dataFolder);

private:
    /// A heading, and the text under it.
    using Section = std::pair<QString, QString>;

    static Section keys();
    static void open(QWidget* window, const QString& title, const QList<Section>& sections);
};

} // namespace parlour
