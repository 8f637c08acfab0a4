#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#ifdef _WIN32
#define DOUBLE_API extern "C" __declspec(dllexport)
#else
#define DOUBLE_API extern "C"
#endif

namespace doubles {

// The machine that both libraries play, from DRIVER_DOUBLE="driver|CUDA number|fault|card name|capability|…".
struct Scenario {
    struct Card {
        std::string name;
        int capability = 0;
        int bus = 0;
        int instance = 0; // under MIG, from 1
    };

    std::string driver;
    int cuda = 0;
    std::string fault;
    std::vector<Card> cards; // in PCI order

    static const Scenario& current()
    {
        static const Scenario scenario = [] {
            const char* text = std::getenv("DRIVER_DOUBLE");
            std::istringstream fields(text ? text : "0|0|");
            const auto next = [&] {
                std::string field;
                std::getline(fields, field, '|');
                return field;
            };
            Scenario read{next(), std::stoi(next()), next()};
            for (std::string name = next(); !name.empty(); name = next())
                read.cards.push_back({name, std::stoi(next()), 0x0a + static_cast<int>(read.cards.size())});
            return read;
        }();
        return scenario;
    }
};

constexpr unsigned long long cardMemory = 6ULL << 30;

inline void copyText(const std::string& text, char* buffer, std::size_t size)
{
    buffer[text.copy(buffer, size - 1)] = 0;
}

// NVML writes 00000000:0A:00.0 where CUDA writes 0000:0a:00.0.
inline std::string pciAddress(const Scenario::Card& card, bool longForm)
{
    std::ostringstream text;
    text << (longForm ? "00000000:0" : "0000:0") << std::hex << (longForm ? std::uppercase : std::nouppercase)
         << card.bus << ":00.0";
    return text.str();
}

} // namespace doubles
