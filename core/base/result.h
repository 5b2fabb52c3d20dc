#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>

namespace cw {

enum class ErrorKind : std::uint8_t {
    Input,    ///< The user's file, settings or arguments.
    Storage,  ///< The disk, the store or the keychain.
    Locked,   ///< The store is encrypted, and the passphrase is missing or wrong.
    Password, ///< A document is encrypted, and its password is missing or wrong.
    Remote,   ///< A server.
    Cancelled,
};

struct Error
{
    ErrorKind kind = ErrorKind::Input;
    QString message; ///< One translated sentence that names the cause and the next step. Plain text.
};

template<typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(ErrorKind kind, QString message)
{
    return tl::unexpected<Error>({kind, std::move(message)});
}

/// Hands on the error of a failed result of another type.
template<typename T>
tl::unexpected<Error> failure(const Result<T> &failed)
{
    return tl::unexpected<Error>(failed.error());
}

} // namespace cw
