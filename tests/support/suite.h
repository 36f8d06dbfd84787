#pragma once

#include <QTest>

#include <stdexcept>

namespace parlour::test {

/// Ends the present test case as failed. The suite goes on to its next case.
[[noreturn]] inline void failCase(const QString& reason) {
    throw std::runtime_error(reason.toStdString());
}

/// A @p Suite in which an exception fails only the case that threw it. QtTest itself would end the program.
template <class Suite>
class Guarded : public Suite {
public:
    // QtTest calls each case through the meta-object, so this copy of it sees every one.
    [[nodiscard]] const QMetaObject* metaObject() const override {
        static QMetaObject guarded = Suite::staticMetaObject;
        guarded.d.static_metacall = [](QObject* suite, QMetaObject::Call call, int index, void** arguments) {
            try {
                Suite::staticMetaObject.d.static_metacall(suite, call, index, arguments);
            } catch (const std::exception& error) {
                QTest::qFail(error.what(), __FILE__, __LINE__);
            }
        };
        return &guarded;
    }
};

} // namespace parlour::test
