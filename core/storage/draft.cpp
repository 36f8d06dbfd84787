#include "core/storage/draft.h"

#include "core/chance/random.h"
#include "core/text/paths.h"

#include <regex>
#include <thread>

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Cause = StorageError::Cause;

bool isInUse(const fs::path& draft) {
    try {
        std::stop_source noWaiting;
        noWaiting.request_stop();
        const Database probe(fromPath(draft), Database::Role::ReadOnly, noWaiting.get_token());
    } catch (const StorageError& error) {
        return error.cause() == Cause::Busy;
    } catch (const Cancelled&) { // it could be read, so nobody holds it
    }
    return false;
}

} // namespace

void requireSuccess(const std::error_code& error, const fs::path& path) {
    if (error)
        throw StorageError(Cause::Other, fromPath(path), error.message());
}

std::error_code retryWhileHeld(const std::function<void(std::error_code&)>& action) {
    // Windows says "access denied" of a file that is in use, or gives a code that MinGW calls an I/O error.
    const auto mayBeHeld = [](const std::error_code& error) {
        return error == std::errc::permission_denied || error == std::errc::device_or_resource_busy ||
               error == std::errc::io_error;
    };
    std::error_code error;
    action(error);
    for (int tries = 20; mayBeHeld(error) && tries > 0; --tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        action(error);
    }
    return error;
}

std::error_code moveFile(const fs::path& from, const fs::path& to) {
    return retryWhileHeld([&](std::error_code& error) { fs::rename(from, to, error); });
}

Draft::Draft(Database& source, const fs::path& folder, const Progress& progress)
    : m_path(folder.empty() ? folder : folder / ("parlour-" + newId() + ".part")) {
    try {
        m_database.emplace(fromPath(m_path), Database::Role::Scratch);
        m_database->beginDraft();
        source.copyTo(*m_database, progress);
        m_database->giveWayTo(&source);
        m_database->checkThoroughly(progress);
        m_database->giveWayTo(nullptr);
    } catch (const StorageError& failure) {
        discard();
        // The draft's own name would mean nothing to anybody.
        if (failure.cause() == Cause::Damaged)
            throw StorageError(Cause::Damaged, source.path());
        if (failure.cause() == Cause::Full || failure.cause() == Cause::ReadOnly)
            throw StorageError(failure.cause(), folder.empty() ? source.path() : fromPath(folder));
        throw;
    } catch (...) {
        discard();
        throw;
    }
}

Draft::~Draft() {
    discard();
}

void Draft::discard() {
    m_database.reset();
    std::error_code ignored;
    fs::remove(m_path, ignored);
}

void Draft::moveTo(const fs::path& destination) {
    m_database->finishDraft();
    m_database.reset();
    requireSuccess(moveFile(m_path, destination), destination);
}

void Draft::sweep(const fs::path& folder) {
    // Version 1.0 named its drafts for their occasion, and gave them a journal.
    static const std::regex ours(
        R"((parlour-[-0-9a-f]{36}|daily|upgrade|restore|parlour\.db)\.part(-journal)?)");
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (std::regex_match(fromPath(entry.path().filename()), ours) && !isInUse(entry.path()))
            fs::remove(entry.path(), ignored);
    }
}

} // namespace parlour
