#pragma once

#include <QStringList>

// The loopback server of tests/doubles/index.
namespace gearcheck::tests {

QByteArray askServer(const QString& what);
void resetServer();
QByteArray blobOf(qint64 size); // what it sends for blob/SIZE
qint64 bytesSent();             // of blobs and PyTorch's wheels, since the reset

// As the user's own conda would make it.
void makeCondaEnvironment(const QString& prefix, const QStringList& specs);

} // namespace gearcheck::tests
