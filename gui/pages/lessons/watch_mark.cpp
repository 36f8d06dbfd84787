#include "gui/pages/lessons/watch_mark.h"

#include "core/inbox/hand_in_files.h"

#include <QDateTime>
#include <QDir>

namespace parlour {
namespace {

QString markIn(const QDir& folder, const std::string& lessonId) {
    return folder.filePath(".parlour-watched-" + QString::fromStdString(lessonId));
}

/// Empty where the file system does not know. A stick keeps local time, so whole quarters of an hour are left
/// out.
QByteArray birthOf(const QString& mark) {
    constexpr qint64 quarterOfAnHour = 900'000; // ms
    const QDateTime birth = QFileInfo(mark).birthTime();
    return birth.isValid() ? QByteArray::number(birth.toMSecsSinceEpoch() % quarterOfAnHour) : QByteArray();
}

bool isOriginal(const QString& mark) {
    QFile file(mark);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray noted = file.read(20);
    const QByteArray birth = birthOf(mark);
    return noted.isEmpty() || birth.isEmpty() || noted == birth;
}

} // namespace

void markAsWatched(const QString& folder, const std::string& lessonId) {
    QFile mark(markIn(folder, lessonId));
    if (folder.isEmpty() || isOriginal(mark.fileName()) || !mark.open(QIODevice::WriteOnly))
        return;
    const QDateTime modified = QFileInfo(mark.fileName()).lastModified();
    mark.write(birthOf(mark.fileName()));
    mark.flush();
    mark.setFileTime(modified, QFileDevice::FileModificationTime); // some systems give this as the birth
}

void unmarkAsWatched(const QString& folder, const std::string& lessonId) {
    if (!folder.isEmpty())
        QFile::remove(markIn(folder, lessonId));
}

bool isWatched(const QString& folder, const std::string& lessonId) {
    QDir place(QDir(folder).canonicalPath());
    for (int depth = 0; depth <= HandInFolder::depthLimit; ++depth) {
        if (isOriginal(markIn(place, lessonId)))
            return true;
        if (place.dirName().startsWith('.') || !place.cdUp())
            break;
    }
    return false;
}

} // namespace parlour
