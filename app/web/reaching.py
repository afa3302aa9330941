"""Where other people's devices can reach the site."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from app.web.context import RequestContext
from app.web.middleware import is_loopback


def urls_for_others(context: RequestContext) -> list[str]:
    """None, if it listens to this computer alone. Several, if this computer is on several networks."""
    own = urlsplit(context.base_url)
    if not (is_loopback(own.hostname or "") or own.hostname in ("0.0.0.0", "::")):
        return [context.base_url]
    if is_loopback(context.state.bound_host):
        return []
    working = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    hosts = [
        ip_address(found.address)
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in working and found.family == socket.AF_INET
    ]
    port = f":{own.port}" if own.port else ""
    return [f"{own.scheme}://{host}{port}" for host in hosts if not (host.is_loopback or host.is_link_local)]
