//! The addresses at which other computers can reach this one.

use std::{env, net::SocketAddr, path::Path};

use if_addrs::{IfAddr, Interface};

/// How the names of virtual adapters begin, on Linux, macOS and Windows.
const VIRTUAL_ADAPTERS: &[&str] = &[
    "br-",
    "bridge1",
    "cali",
    "cloudflare",
    "cni",
    "docker",
    "feth",
    "flannel",
    "hamachi",
    "incus",
    "ipsec",
    "lxc",
    "lxd",
    "mullvad",
    "nordlynx",
    "podman",
    "proton",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "zerotier",
    "zt",
];

pub struct NetworkAddress {
    pub address: SocketAddr,
    /// Whether it belongs to a VPN, a container or a virtual machine, and so may be out of others'
    /// reach.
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
    let mut served: Vec<_> = served.collect();
    served.sort_by_key(|each| (!each.is_oper_up(), is_virtual(each), !has_hardware(each)));
    let addresses = served.iter().map(|each| NetworkAddress {
        address: SocketAddr::new(each.ip(), listening.port()),
        is_virtual: is_virtual(each) || is_in_a_container(),
    });
    addresses.collect()
}

/// A VPN can have any name, but it is a tunnel, or has no neighbours, or no hardware address.
fn is_virtual(adapter: &Interface) -> bool {
    let name = adapter.name.to_lowercase();
    let is_alone = matches!(&adapter.addr, IfAddr::V4(address) if address.prefixlen == 32);
    adapter.is_p2p
        || adapter.mac_addr.is_none()
        || is_alone && !has_hardware(adapter)
        || name.contains("vpn")
        || VIRTUAL_ADAPTERS.iter().any(|start| name.starts_with(start))
}

/// Only Linux says which adapters are devices.
fn has_hardware(adapter: &Interface) -> bool {
    Path::new("/sys/class/net").join(&adapter.name).join("device").exists()
}

/// Inside Docker, Podman, Kubernetes or WSL, a virtual adapter has an ordinary name.
fn is_in_a_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || ["KUBERNETES_SERVICE_HOST", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| env::var_os(name).is_some())
}
