#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <cstdio>
#include <iostream>
#include <system_error>

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace cw::cli {

ExitStatus exitStatusFor(const Error &error)
{
    switch (error.kind) {
    case ErrorKind::Input:
    case ErrorKind::Password:
    case ErrorKind::Locked:
        return ExitStatus::BadInput;
    case ErrorKind::Remote:
    case ErrorKind::Cancelled:
        return ExitStatus::Resumable;
    case ErrorKind::Storage:
        break;
    }
    return ExitStatus::Failure;
}

Result<ExitStatus> print(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0)
        return ExitStatus::Complete;
    return failure(ErrorKind::Storage,
                   Tr::tr("Standard output could not be written (%1); send it somewhere else.")
                       .arg(toQString(std::generic_category().message(errno))));
}

void tell(const QString &message)
{
    std::cerr << printable(message).toStdString() + '\n';
}

QString printable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return text;
}

bool isTerminalForMessages()
{
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
}

int terminalColumns()
{
    constexpr int usual = 80;
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual;
}

QString askForSecret(const QString &prompt)
{
    termios before{};
    if (!isTerminalForMessages() || tcgetattr(STDIN_FILENO, &before) != 0)
        return {};
    termios quiet = before;
    quiet.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &quiet);
    std::cerr << prompt.toStdString() << ' ';
    std::string secret;
    std::getline(std::cin, secret);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    std::cerr << '\n';
    return toQString(secret);
}

} // namespace cw::cli
