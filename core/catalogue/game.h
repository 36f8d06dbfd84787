#pragma once

#include "core/catalogue/manager.h"
#include "core/text/message.h"

namespace parlour {

/// An entry of the catalogue. Every mutator throws an Error past a limit, and then changes nothing.
class Game {
public:
    static constexpr std::int64_t costLimit = 1'000'000;          ///< Pence.
    static constexpr std::int64_t countLimit = 1'000'000'000'000; ///< Downloads, and the size of a score.

    /// The sample entry.
    Game();
    /// An entry without downloads or a best score.
    Game(std::string_view title, std::string_view objective, std::int64_t costInPence, Manager manager);

    /// Reads a typed cost, or throws an Error that names the limit.
    static std::int64_t parseCost(std::string_view text);
    /// Reads a typed number of downloads, or throws an Error that names the limit.
    static std::int64_t parseDownloads(std::string_view text);
    /// Reads a typed score, or throws an Error that names the limit.
    static std::int64_t parseScore(std::string_view text);

    /// @name Accessors and mutators
    /// @{
    [[nodiscard]] const std::string& getTitle() const { return m_title; }
    void setTitle(std::string_view title);
    [[nodiscard]] const std::string& getObjective() const { return m_objective; }
    void setObjective(std::string_view objective);
    [[nodiscard]] std::int64_t getCostInPence() const { return m_costInPence; }
    void setCostInPence(std::int64_t cost);
    [[nodiscard]] const Manager& getManager() const { return m_manager; }
    void setManager(Manager manager) { m_manager = std::move(manager); }
    [[nodiscard]] std::int64_t getDownloads() const { return m_downloads; }
    void setDownloads(std::int64_t downloads);
    [[nodiscard]] std::int64_t getBestScore() const { return m_bestScore; }
    [[nodiscard]] const std::string& getBestPlayer() const { return m_bestPlayer; }
    /// Takes a record that was checked when it was made.
    void setBestScore(std::int64_t score, std::string player);
    /// @}

    /// Counts one more download. Nothing is fetched or charged.
    Message download();
    /// Takes the score and its holder only if it is strictly higher, and says whether it was.
    bool checkScore(std::int64_t score, std::string_view name);
    /// Today's cost times all downloads, in pence.
    [[nodiscard]] std::int64_t calculateEarnings() const { return m_costInPence * m_downloads; }
    /// Eight lines, each ending in a line feed, with plain digits in every language.
    [[nodiscard]] std::string printReport(const Language& language = {}) const;

private:
    std::string m_title;
    std::string m_objective;
    std::int64_t m_costInPence = 0;
    Manager m_manager;
    std::int64_t m_downloads = 0;
    std::int64_t m_bestScore = 0;
    std::string m_bestPlayer;
};

} // namespace parlour
