#!/bin/sh
# Runs a command as the image's own user. Platforms mount a volume as root, so the working
# folder and the database in it are given to that user first.
set -eu
case "${KEMPS_DATABASE:-}" in
  "$PWD"/*) mountpoint -q . || echo "kemps: no volume is mounted at $PWD, so games will be lost with this container." >&2 ;;
esac
if [ "$(id -u)" = 0 ]; then
  find . -maxdepth 1 \( -name . -o -name '*.db*' \) ! -user 10001 -exec chown -h 10001 {} +
  export HOME="$PWD"
  exec setpriv --reuid=10001 --regid=10001 --clear-groups --no-new-privs "$@"
fi
exec "$@"
