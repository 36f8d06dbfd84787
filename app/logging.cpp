#include "app/logging.h"

#include <QFile>

#include <algorithm>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace parlour {
namespace {

void forward(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    // A name with a line break in it must not be able to forge a line of the log.
    QString oneLine = text;
    std::ranges::replace_if(
        oneLine,
        [](QChar each) {
            return each.category() == QChar::Other_Control || each == QChar::LineSeparator ||
                   each == QChar::ParagraphSeparator;
        },
        QChar(' '));
    const auto level = type == QtDebugMsg     ? spdlog::level::debug
                       : type == QtInfoMsg    ? spdlog::level::info
                       : type == QtWarningMsg ? spdlog::level::warn
                                              : spdlog::level::critical;
    spdlog::log(level, "{}", oneLine.toStdString());
    if (type == QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qPrintable(text));
        std::fflush(stderr);
    }
}

} // namespace

void startLogging(const QString& file, bool verbose) {
    constexpr std::size_t fileBytes = 1 << 20;
    constexpr std::size_t olderFiles = 2;
    auto logger = std::make_shared<spdlog::logger>("parlour");
    if (verbose)
        logger->sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    try {
        if (!file.isEmpty()) {
            logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                QFile::encodeName(file).toStdString(), fileBytes, olderFiles));
        }
    } catch (const spdlog::spdlog_ex& error) {
        logger->warn("There will be no log file: {}", error.what());
    }
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    logger->flush_on(spdlog::level::debug);
    logger->set_error_handler([](const std::string&) {}); // a full disk is reported where it matters
    spdlog::set_default_logger(std::move(logger));
    qInstallMessageHandler(forward);
}

} // namespace parlour
