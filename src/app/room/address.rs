//! Finds the addresses at which phones can reach this machine, from its list of interfaces.

use std::net::IpAddr;

use super::error::HostError;

/// How the names of interfaces start that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale"];

/// The likeliest address of a server that is bound to `bind`, and the others.
pub(super) fn reachable(bind: IpAddr) -> Result<(IpAddr, Vec<IpAddr>), HostError> {
    if !bind.is_unspecified() {
        return Ok((bind, Vec::new()));
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    choose(bind, working.map(|interface| (&*interface.name, interface.ip())))
}

fn choose<'a>(
    bind: IpAddr,
    interfaces: impl IntoIterator<Item = (&'a str, IpAddr)>,
) -> Result<(IpAddr, Vec<IpAddr>), HostError> {
    let is_usable = |(_, ip): &(&str, IpAddr)| !ip.is_loopback() && ip.is_ipv4() == bind.is_ipv4();
    let mut usable: Vec<_> = interfaces.into_iter().filter(is_usable).collect();
    usable.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_virtual, !matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    });
    let mut addresses = usable.into_iter().map(|(_, ip)| ip);
    Ok((addresses.next().ok_or(HostError::NoNetwork)?, addresses.collect()))
}

#[cfg(test)]
mod tests {
    use super::{HostError, choose};

    fn best(interfaces: &[(&str, &str)]) -> Result<String, HostError> {
        let interfaces = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        choose([0; 4].into(), interfaces).map(|(best, _)| best.to_string())
    }

    #[test]
    fn the_local_network_comes_before_containers_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("utun3", "10.8.0.2"),
            ("wlan0", "fd00::5"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(best(&interfaces).unwrap(), "192.168.1.20");
    }

    #[test]
    fn loopback_alone_is_no_network() {
        assert!(matches!(best(&[("lo", "127.0.0.1")]), Err(HostError::NoNetwork)));
    }
}
