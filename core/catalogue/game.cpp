#include "core/catalogue/game.h"

#include "core/text/input.h"

namespace parlour {
namespace {

Message costName() {
    return message("Catalogue", "The cost in pence");
}

Message downloadsName() {
    return message("Catalogue", "The number of downloads");
}

Message scoreName() {
    return message("Catalogue", "A score");
}

Message orNobody(const std::string& name) {
    return name.empty() ? message("Catalogue", "nobody yet") : Message::verbatim(name);
}

} // namespace

Game::Game() : Game("Revenge of the Killer Zombies", "To thrill", 75, Manager("Bailey", "KZ-001")) {
    setDownloads(6784);
    setBestScore(20000, "Prof Linge");
}

Game::Game(std::string_view title, std::string_view objective, std::int64_t costInPence, Manager manager)
    : m_manager(std::move(manager)) {
    setTitle(title);
    setObjective(objective);
    setCostInPence(costInPence);
}

std::int64_t Game::parseCost(std::string_view text) {
    return checkedInteger(text, costName(), 0, costLimit);
}

std::int64_t Game::parseDownloads(std::string_view text) {
    return checkedInteger(text, downloadsName(), 0, countLimit);
}

std::int64_t Game::parseScore(std::string_view text) {
    return checkedInteger(text, scoreName(), -countLimit, countLimit);
}

void Game::setTitle(std::string_view title) {
    m_title = requiredText(title, message("Catalogue", "A title"));
}

void Game::setObjective(std::string_view objective) {
    m_objective = checkedText(objective, message("Catalogue", "An objective"), 1000);
}

void Game::setCostInPence(std::int64_t cost) {
    m_costInPence = checkedRange(cost, costName(), 0, costLimit);
}

void Game::setDownloads(std::int64_t downloads) {
    m_downloads = checkedRange(downloads, downloadsName(), 0, countLimit);
}

void Game::setBestScore(std::int64_t score, std::string player) {
    m_bestScore = score;
    m_bestPlayer = std::move(player);
}

Message Game::download() {
    setDownloads(m_downloads + 1);
    return message("Catalogue", "Congratulations on downloading %1! It cost %2 pence.")
        .arg(m_title)
        .arg(m_costInPence);
}

bool Game::checkScore(std::int64_t score, std::string_view name) {
    checkedRange(score, scoreName(), -countLimit, countLimit);
    std::string player = requiredText(name, message("Players", "A name"));
    if (score <= m_bestScore)
        return false;
    setBestScore(score, std::move(player));
    return true;
}

std::string Game::printReport(const Language& language) const {
    const Message lines =
        Message::join({message("Catalogue", "Title : %1").arg(m_title),
                       message("Catalogue", "Objective : %1").arg(m_objective),
                       message("Catalogue", "Download cost : %1").arg(m_costInPence),
                       message("Catalogue", "Number of downloads to date : %1").arg(m_downloads),
                       message("Catalogue", "Best score to date : %1").arg(m_bestScore),
                       message("Catalogue", "Player with best score : %1").arg(orNobody(m_bestPlayer)),
                       message("Catalogue", "Earnings to date : %1").arg(calculateEarnings()),
                       message("Catalogue", "Manager’s name : %1").arg(orNobody(m_manager.getSurname()))},
                      "\n");
    return lines.render(language) + '\n';
}

} // namespace parlour
