//! Whom the server answers. A page on another site must not reach it, whether directly or by pointing its own name at
//! this machine.

use std::net::IpAddr;

use axum::http::uri::Authority;

use crate::args::Serve;

pub struct Gate {
    /// Whether it listens to more than this machine, so that any of its numeric addresses may be the host.
    public: bool,
    names: Vec<Authority>,
}

impl Gate {
    pub fn new(options: &Serve) -> Gate {
        let names = options.allow_host.iter().cloned().chain([Authority::from_static("localhost")]).collect();
        Gate { public: !options.host.is_loopback(), names }
    }

    /// Judges the `Host` and `Origin` fields of a request.
    pub fn admit(&self, host: Option<&str>, origin: Option<&str>) -> Result<(), String> {
        let host = host.ok_or("the request names no host")?;
        if !host.parse::<Authority>().is_ok_and(|authority| !host.contains('@') && self.is_own(&authority)) {
            return Err(format!("`{host}` is not this server's address; --allow-host adds a name"));
        }
        let is_same = |origin: &str| origin.split_once("://").is_some_and(|(_, own)| own.eq_ignore_ascii_case(host));
        match origin {
            Some(origin) if !is_same(origin) => Err(format!("a page of `{origin}` may not use this server")),
            _ => Ok(()),
        }
    }

    fn is_own(&self, host: &Authority) -> bool {
        // A browser leaves out the usual port of HTTP or HTTPS.
        let has_port = |port: u16| host.port_u16().map_or(matches!(port, 80 | 443), |own| own == port);
        let is_named =
            |name: &Authority| name.host().eq_ignore_ascii_case(host.host()) && name.port_u16().is_none_or(has_port);
        let address = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
        address.is_ok_and(|address| self.public || address.is_loopback()) || self.names.iter().any(is_named)
    }
}

#[test]
fn an_added_name_may_have_a_port() {
    let gate = Gate {
        public: false,
        names: ["a.example:8080", "b.example:443", "192.0.2.1"].map(Authority::from_static).into(),
    };
    for (host, is_own) in [
        ("a.example:8080", true),
        ("a.example:81", false),
        ("a.example", false),
        ("b.example", true),
        ("192.0.2.1:5", true),
    ] {
        assert_eq!(gate.admit(Some(host), None).is_ok(), is_own, "{host}");
    }
}

#[test]
fn admits_only_its_own_host_and_origin() {
    let gate = Gate { public: false, names: vec![Authority::from_static("localhost")] };
    for host in ["127.0.0.1:80", "[::1]:80", "LOCALHOST:1", "localhost"] {
        assert_eq!(gate.admit(Some(host), None), Ok(()), "{host}");
        assert_eq!(gate.admit(Some(host), Some(&format!("http://{host}"))), Ok(()), "{host}");
    }
    for host in [None, Some("other.example"), Some("localhost.other.example"), Some("a@localhost"), Some("192.0.2.1")] {
        assert!(gate.admit(host, None).is_err(), "{host:?}");
    }
    for origin in ["null", "http://other.example", "http://localhost:81"] {
        assert!(gate.admit(Some("localhost:80"), Some(origin)).is_err(), "{origin}");
    }
    assert_eq!(Gate { public: true, ..gate }.admit(Some("192.0.2.1:80"), None), Ok(()));
}
