#pragma once

class QCoreApplication;

namespace cw {

/// Gives the application its name, version and translations. Every main() calls it first.
void setUpApplication(QCoreApplication &application);

} // namespace cw
