#pragma once

#include <QCoreApplication>

namespace cw {

/// The translation context of everything that is not a widget: `Tr::tr("...")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(cw::Tr)
};

} // namespace cw
