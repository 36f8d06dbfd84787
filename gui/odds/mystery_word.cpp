#include "gui/odds/mystery_word.h"

#include "core/text/error.h"
#include "gui/controls/form_dialog.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace parlour {

void askForWord(QWidget* parent, const lab::Mystery& mystery, std::function<void()> reveal) {
    auto* form = new FormDialog(QCoreApplication::translate("Lab", "Reveal"), parent);
    QLineEdit* word = form->addField(QCoreApplication::translate("Lab", "The teacher’s word"));
    word->setEchoMode(QLineEdit::Password);
    form->ask([mystery, word, reveal = std::move(reveal)] {
        if (!mystery.opensTo(word->text().toStdString()))
            throw Error(message("Lab", "That is not the word."));
        reveal();
    });
}

} // namespace parlour
