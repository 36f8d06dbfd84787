// The end of a game of Five Dice, played to win, solved the plain way: the oracle and the speed baseline.
//   five_dice_win_oracle          reads lines: SEATS MOVER (OPEN UPPER FIFTY TOTAL)… ROLLS_LEFT D1 … D5
//   five_dice_win_oracle --mean   the same at the start of a turn, if all play for the best mean
// Seats count from 0, and TOTAL includes the bonuses earned. The answer lists each choice with the mover's
// share of the win. With ROLLS_LEFT 3 the dice are ignored, and it gives every seat's share.
#define WITHOUT_MAIN
#include "five_dice_oracle.cpp" // NOLINT(bugprone-suspicious-include)

#include <map>

using Shares = std::array<double, 6>;

struct Seat {
    int open, upper, fifty, total;
    auto operator<=>(const Seat&) const = default; // NOLINT(modernize-use-nullptr)
};

struct Table {
    std::vector<Seat> seats;
    int mover;
    auto operator<=>(const Table&) const = default; // NOLINT(modernize-use-nullptr)
};

Table filled(Table table, int roll, int box) {
    Seat& seat = table.seats[table.mover];
    int gained = plainPoints[roll][box];
    if (plainPoints[roll][FiveAlike] && !(seat.open >> FiveAlike & 1)) {
        seat.total += seat.fifty ? 100 : 0;
        if (!(seat.open >> (plainPoints[roll][Chance] / 5 - 1) & 1) && box >= FullHouse && box <= LongRun)
            gained = std::array{25, 30, 40}[box - FullHouse];
    }
    const int upper = std::min(63, seat.upper + (box < 6 ? gained : 0));
    seat = {seat.open & ~(1 << box), upper, seat.fifty || (box == FiveAlike && gained),
            seat.total + gained + (seat.upper < 63 && upper == 63 ? 35 : 0)};
    table.mover = (table.mover + 1) % static_cast<int>(table.seats.size());
    return table;
}

Shares shares(Table table);

/// What each keep leads to, with that many rolls left.
std::vector<Shares> keepShares(const Table& table, int rollsLeft) {
    const int me = table.mover;
    const auto better = [me](Shares& best, const Shares& other) {
        best = other[me] > best[me] ? other : best;
    };
    std::vector<Shares> ofRoll(252, {-1, -1, -1, -1, -1, -1}), ofKeep(462);
    for (int roll = 0; roll < 252; ++roll)
        for (int box = 0; box < Boxes; ++box)
            if (table.seats[me].open >> box & 1)
                better(ofRoll[roll], shares(filled(table, roll, box)));
    for (int left = 1;; ++left) {
        for (int keep = 0; keep < (left == 3 ? 1 : 462); ++keep) {
            ofKeep[keep] = {};
            for (const Edge& edge : leadsTo[keep])
                for (std::size_t seat = 0; seat < table.seats.size(); ++seat)
                    ofKeep[keep][seat] += edge.chance * ofRoll[edge.roll][seat];
        }
        if (left == rollsLeft)
            return ofKeep;
        for (int roll = 0; roll < 252; ++roll)
            for (const int keep : keepsOf[roll])
                better(ofRoll[roll], ofKeep[keep]);
    }
}

Shares shares(Table table) {
    static std::map<Table, Shares> known;
    int best = 0, leaders = 0;
    for (const Seat& seat : table.seats)
        best = std::max(best, seat.open ? 0 : seat.total);
    if (!table.seats[table.mover].open) {
        Shares result{};
        for (const Seat& seat : table.seats)
            leaders += seat.total == best;
        for (std::size_t seat = 0; seat < table.seats.size(); ++seat)
            result[seat] = table.seats[seat].total == best ? 1.0 / leaders : 0;
        return result;
    }
    // Forget what cannot matter, so that equal positions are solved once.
    const int shift = 2000 - table.seats[table.mover].total;
    for (Seat& seat : table.seats) {
        const bool beaten = !seat.open && seat.total < best;
        seat = {seat.open, seat.open & 63 ? seat.upper : 0, seat.open && seat.fifty,
                beaten ? 0 : seat.total + shift};
    }
    if (const auto found = known.find(table); found != known.end())
        return found->second;
    return known[table] = keepShares(table, 3)[0];
}

using Spread = std::map<int, double>;

/// The chance of each number of points still to come, when playing for the best mean.
const Spread& spread(Seat seat) {
    static std::map<Seat, Spread> known;
    seat.total = 0;
    Spread& result = known[seat];
    if (!seat.open)
        result[0] = 1;
    if (!result.empty())
        return result;
    const Card card{seat.open, seat.upper, seat.fifty != 0};
    std::array<double, 252> reached{};
    for (const Edge& edge : leadsTo[0])
        reached[edge.roll] = edge.chance;
    for (int left = 2; left > 0; --left) {
        const auto worth = keepValues(card, left);
        std::array<double, 252> next{};
        for (int roll = 0; roll < 252; ++roll)
            for (const Edge& edge :
                 leadsTo[std::ranges::max(keepsOf[roll], {}, [&](int keep) { return worth[keep]; })])
                next[edge.roll] += reached[roll] * edge.chance;
        reached = next;
    }
    std::map<Seat, double> after;
    for (int roll = 0; roll < 252; ++roll) {
        int best = -1;
        for (int box = 0; box < Boxes; ++box)
            if (seat.open >> box & 1 && (best < 0 || fill(card, roll, box) > fill(card, roll, best)))
                best = box;
        after[filled({{seat}, 0}, roll, best).seats[0]] += reached[roll];
    }
    for (const auto& [next, chance] : after)
        for (const auto& [points, later] : spread(next))
            result[next.total + points] += chance * later;
    return result;
}

double shareByMean(const Table& table, std::size_t me) {
    double share = 0;
    for (const auto& [points, chance] : spread(table.seats[me])) {
        std::vector<double> tiedWith{chance};
        for (std::size_t other = 0; other < table.seats.size(); ++other) {
            if (other == me)
                continue;
            double below = 0, level = 0;
            for (const auto& [theirs, p] : spread(table.seats[other])) {
                const int lead = table.seats[me].total + points - table.seats[other].total - theirs;
                below += lead > 0 ? p : 0;
                level += lead == 0 ? p : 0;
            }
            tiedWith.push_back(0);
            for (std::size_t n = tiedWith.size(); n-- > 0;)
                tiedWith[n] = tiedWith[n] * below + (n ? tiedWith[n - 1] * level : 0);
        }
        for (std::size_t n = 0; n < tiedWith.size(); ++n)
            share += tiedWith[n] / static_cast<double>(n + 1);
    }
    return share;
}

int main(int argc, char**) {
    prepare();
    for (int count, mover, left; std::scanf("%d %d", &count, &mover) == 2;
         std::puts(""), std::fflush(stdout)) {
        Table table{std::vector<Seat>(count), mover};
        for (Seat& seat : table.seats)
            if (std::scanf("%d %d %d %d", &seat.open, &seat.upper, &seat.fifty, &seat.total) != 4)
                return 1;
        Counts dice{};
        if (std::scanf("%d", &left) != 1)
            return 1;
        for (int die = 0, face; die < 5 && std::scanf("%d", &face) == 1; ++die)
            ++dice.at(face - 1);
        if (left == 3) {
            for (int seat = 0; seat < count; ++seat)
                std::printf("seat:%d=%.9f ", seat, argc > 1 ? shareByMean(table, seat) : shares(table)[seat]);
            continue;
        }
        int roll = 0;
        while (keeps[rolls.at(roll)] != dice)
            ++roll;
        const auto worth = left > 0 ? keepShares(table, left) : std::vector<Shares>();
        for (const int keep : keepsOf[roll]) {
            std::string faces;
            for (int face = 0; face < 6; ++face)
                faces.append(keeps[keep][face], static_cast<char>('1' + face));
            if (left > 0 && faces.size() < 5)
                std::printf("keep:%s=%.9f ", faces.c_str(), worth[keep][mover]);
        }
        for (int box = 0; box < Boxes; ++box)
            if (table.seats[mover].open >> box & 1)
                std::printf("box:%d=%.9f ", box, shares(filled(table, roll, box))[mover]);
    }
}
