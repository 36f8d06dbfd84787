#pragma once

#include <QPlainTextEdit>

namespace parlour {

/// Lines of plain text that can be read, scrolled and copied, by keyboard too, but not changed.
class TextView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// @p name is its accessible name, and @p advice shows while it is empty.
    explicit TextView(const QString& name, const QString& advice = {}) {
        setAccessibleName(name);
        setPlaceholderText(advice);
        setReadOnly(true);
        setTabChangesFocus(true);
        document()->setDocumentMargin(8);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 48}; }
};

} // namespace parlour
