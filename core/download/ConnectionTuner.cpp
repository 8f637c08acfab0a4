#include "core/download/ConnectionTuner.h"

#include <algorithm>
#include <utility>

namespace gearcheck {

void ConnectionTuner::addSample(double bytesPerSecond)
{
    constexpr double worthwhileGain = 1.25;
    constexpr int samplesBetweenTrials = 8;
    if (bytesPerSecond <= 0) // another file has started again
        return;
    if (bytesPerSecond < std::exchange(m_speedBeforeTrial, 0) * worthwhileGain) {
        m_count /= 2;
        m_samplesToSkip = samplesBetweenTrials;
    } else if (m_samplesToSkip > 0) {
        --m_samplesToSkip;
    } else if (m_count < m_ceiling) {
        m_speedBeforeTrial = bytesPerSecond;
        m_count *= 2;
    }
}

void ConnectionTuner::backOff()
{
    m_ceiling = m_count = std::max(m_count / 2, 1);
    m_speedBeforeTrial = 0;
}

} // namespace gearcheck
