#include "core/text/input.h"
#include "core/text/unicode.h"
#include "tests/support/store.h"

#include <QTest>

namespace text_suite {

using namespace parlour;
using namespace parlour::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsAreNeverExpanded() {
        QCOMPARE(message("", "%1 and %2, 100%").arg("Al%2").arg("%1 %n").render(), "Al%2 and %1 %n, 100%");
    }

    void pluralsFollowTheCount() {
        QCOMPARE(message("", "%n match(es), %1", nullptr, 1).arg("a(s)").render(), "1 match, a(s)");
        QCOMPARE(message("", "%n match(es), %n win(s)", nullptr, 0).render(), "0 matches, 0 wins");
    }

    void aLanguageWordsNestedMessagesAndNumbers() {
        const Language language{
            [](const char*, const char* text, int) { return std::string(text) == "red" ? "rot" : "%2 %1"; },
            [](double, int) { return "1,5"; }};
        const Message sentence = message("", "%1 %2").arg(message("", "red")).arg(Message::number(1.5, 1));
        QCOMPARE(sentence.render(), "red 1.5");
        QCOMPARE(sentence.render(language), "1,5 rot");
    }

    void zeroHasNoSign() {
        QCOMPARE(Message::number(-0.4).render() + ' ' + Message::number(-0.5).render(), "0 0");
        QCOMPARE(Message::number(-0.004, 2).render() + ' ' + Message::number(-0.0, 1).render(), "0.00 0.0");
        QCOMPARE(Message::number(-0.6).render() + ' ' + Message::number(-0.006, 2).render(), "-1 -0.01");
    }

    void integersAreReadWholeOrNotAtAll() {
        QCOMPARE(parseInteger(" +12\u00A0"), 12);
        QCOMPARE(parseInteger("−7"), -7);
        QCOMPARE(parseInteger(std::string(30, '9')), std::numeric_limits<std::int64_t>::max());
        for (const char* text : {"", "-", "1 2", "2.5", "1e3", "0x10", "--1"})
            QVERIFY2(!parseInteger(text), text);
    }

    void aDecimalIsNeverReadAsThousands() {
        QCOMPARE(parseFormattedInteger("10.125"), 10'125);
        for (const char* text : {"0.125", "0,125", ".125", " 00.125", "-0.125", "0.25"})
            QVERIFY2(!parseFormattedInteger(text), text);
    }

    void limitsCountWholeCharacters() {
        const Message what = Message::verbatim("A name");
        const std::string hundred = QString("e\u0301").repeated(100).toStdString();
        QCOMPARE(checkedText(hundred, what), hundred);
        QCOMPARE(refusal([&] { checkedText(hundred + "x", what); }),
                 "A name can have at most 100 characters.");
        VERIFY_CONTAINS(
            refusal([&] { checkedText(("e" + QString("\u0301").repeated(5000)).toStdString(), what); }),
            "at most");
        for (const char* text : {"a\nb", "a\tb", "a\x7F", "a\u2028b", "a\xFF"})
            VERIFY_CONTAINS(refusal([&] { checkedText(text, what); }), "control characters");
    }

    void namesSortAsInADictionary() {
        QVERIFY(sortKey("émile") < sortKey("Zoe"));
        QVERIFY(sortKey("Pupil 9") < sortKey("Pupil 10"));
    }
};

QTEST_APPLESS_MAIN(Guarded<TextTest>)

} // namespace text_suite

#include "text_test.moc"
