#pragma once

#include "core/storage/database.h"

namespace parlour {

/// While it lives, a store waits only so long for another connection.
class Impatience {
public:
    Impatience(Database& database, std::chrono::milliseconds limit)
        : m_database(database), m_usual(database.patience()) {
        database.setPatience(limit);
    }
    Impatience(const Impatience&) = delete;
    Impatience& operator=(const Impatience&) = delete;
    ~Impatience() { m_database.setPatience(m_usual); }

private:
    Database& m_database;
    std::chrono::milliseconds m_usual;
};

} // namespace parlour
