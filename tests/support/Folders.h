#pragma once

#include <QString>

// Only one small file knows where the tree lies, so that ccache can reuse the rest in another checkout.
namespace gearcheck::tests {

QString sourcePath(const QString& relative = {});
QString linuxDoubles();

} // namespace gearcheck::tests
