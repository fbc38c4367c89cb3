#!/bin/sh
# Runs a command on a network of its own, which needs no privileges. WebRTC opens sockets on every
# interface and joins a multicast group, so nothing that uses it runs on the machine's network.
# Browsers do not call over loopback, hence the cable that leads nowhere.
exec unshare --map-root-user --net --pid --kill-child --mount-proc sh -ec '
  export PATH="$PATH:/usr/sbin:/sbin" MANGALA_TEST_SANDBOX=1
  ip link set lo up
  ip link add name eth0 type veth peer name far
  ip address add 198.51.100.1/24 dev eth0
  ip link set far up
  ip link set eth0 up
  ip route add default dev eth0
  "$@"
' sandbox "$@"
