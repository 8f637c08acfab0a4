#pragma once

class QProcess;

namespace gearcheck::platform {

bool startInOwnConsole(QProcess& unstarted); // starts it detached

} // namespace gearcheck::platform
