#pragma once

#include "core/exchange/history_import.h"

#include <QDialog>

namespace parlour {

class IdentityBox;
class Roster;

/// Shows what importing some history files would do, and lets the user say how to read them.
class HistoryPreview : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes. There is one of the @p files for each of the @p
    /// sources.
    HistoryPreview(const std::vector<HistorySource>& sources, const std::vector<ImportedFile>& files,
                   const Roster& roster, QWidget* parent);

signals:
    /// The user wants the sound files imported. The dialog has closed.
    void confirmed(const std::vector<parlour::HistorySource>& sound);
    /// The user wants to see them all read in another way. The dialog has closed.
    void reconsidered(const std::vector<parlour::HistorySource>& sources);

private:
    QLayout* makeChoices(const std::vector<ImportedFile>& files);
    QWidget* makeClassChoice(const QStringList& names);
    QWidget* makeCorrections(const std::vector<ImportedFile>& files);
    void reconsider();
    [[nodiscard]] QString detailsOf(const std::vector<ImportedFile>& files) const;

    std::vector<HistorySource> m_sources;
    IdentityBox* m_identity;
};

} // namespace parlour
