#pragma once

namespace gearcheck {

// Finds how many connections a download should use. It doubles them while that raises the speed by a quarter.
class ConnectionTuner {
public:
    static constexpr int most = 8;

    int count() const { return m_count; }

    void addSample(double bytesPerSecond); // measured with count() connections
    void backOff();                        // the server has refused one; halves them for good

private:
    int m_count = 1;
    int m_ceiling = most;
    double m_speedBeforeTrial = 0; // 0: no trial is under way
    int m_samplesToSkip = 0;
};

} // namespace gearcheck
