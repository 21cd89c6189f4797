//! The addresses at which other computers can reach this one.

use std::{env, net::SocketAddr, path::Path};

/// How the names of virtual adapters begin, on Linux, macOS and Windows.
const VIRTUAL_ADAPTERS: &[&str] = &[
    "br-",
    "bridge1",
    "docker",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "zt",
];

pub struct NetworkAddress {
    pub address: SocketAddr,
    /// Whether it belongs to a container or a virtual machine, and so may be out of others' reach.
    pub is_virtual: bool,
}

/// Empty if `listening` is a loopback address. The likeliest for a classroom comes first.
pub fn addresses(listening: SocketAddr) -> Vec<NetworkAddress> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let served = interfaces.filter(|each| {
        let is_served =
            each.ip() == listening.ip() || listening.ip().is_unspecified() && each.ip().is_ipv4();
        is_served && !each.is_loopback() && !each.is_link_local()
    });
    let is_virtual =
        |name: &str| VIRTUAL_ADAPTERS.iter().any(|start| name.to_lowercase().starts_with(start));
    let mut served: Vec<_> = served.collect();
    served.sort_by_key(|each| (!each.is_oper_up(), is_virtual(&each.name)));
    let addresses = served.iter().map(|each| NetworkAddress {
        address: SocketAddr::new(each.ip(), listening.port()),
        is_virtual: is_virtual(&each.name) || is_in_a_container(),
    });
    addresses.collect()
}

/// Inside Docker, Podman, Kubernetes or WSL, a virtual adapter has an ordinary name.
fn is_in_a_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || ["KUBERNETES_SERVICE_HOST", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| env::var_os(name).is_some())
}
