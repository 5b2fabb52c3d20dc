#pragma once

#include <QCoreApplication>

namespace cw {

/// The translation context of everything that is not a widget: `Tr::tr("...")`.
/// The context has no namespace because lupdate drops it where it cannot follow an include.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace cw
