@rem The npm scripts say `exec`, or a POSIX shell would keep their signals to itself. Windows has no such command.
@%*
