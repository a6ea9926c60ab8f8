//! Where notifications may be sent. An endpoint comes from a browser, so it could name anything.

use url::Url;

use crate::setup::PublicUrl;

const LONGEST_ENDPOINT: usize = 2048;

/// Their hosts. One that begins with a dot stands for all the hosts under it.
const KNOWN: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

pub enum PushServices {
    Known,
    /// The operator's, by its origin.
    Only(String),
}

pub struct Endpoint {
    pub url: Url,
    /// The same for all hosts of one service.
    pub service: &'static str,
}

impl PushServices {
    pub fn new(only: Option<&PublicUrl>) -> PushServices {
        only.map_or(PushServices::Known, |url| PushServices::Only(url.origin.clone()))
    }

    pub fn allow(&self, endpoint: &str) -> Option<Endpoint> {
        let url = Url::parse(endpoint).ok()?;
        let has_login = !url.username().is_empty() || url.password().is_some();
        if has_login || endpoint.len() > LONGEST_ENDPOINT {
            return None;
        }
        let service = match self {
            PushServices::Known => known_service(&url)?,
            PushServices::Only(origin) if url.origin().ascii_serialization() == *origin => "own",
            PushServices::Only(_) => return None,
        };
        Some(Endpoint { url, service })
    }
}

fn known_service(url: &Url) -> Option<&'static str> {
    let host = url.domain().filter(|_| url.scheme() == "https" && url.port().is_none())?;
    let has_host =
        |known: &&str| host == *known || (known.starts_with('.') && host.ends_with(known));
    KNOWN.into_iter().find(has_host)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_are_allowed() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://WEB.push.apple.com:443/a",
            "https://wns2-db5p.notify.windows.com/w/?token=a",
        ] {
            assert!(PushServices::Known.allow(endpoint).is_some(), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org\\@fcm.googleapis.com/a",
            "https://user@fcm.googleapis.com/a",
            "https://notfcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://example.org/.push.apple.com",
            "https://192.0.2.1/a",
            "",
        ] {
            assert!(PushServices::Known.allow(endpoint).is_none(), "{endpoint}");
        }
    }

    #[test]
    fn the_operators_service_replaces_them() {
        let own = PushServices::new(Some(&"https://push.example.org".parse().unwrap()));
        assert!(own.allow("https://push.example.org/a").is_some());
        assert!(own.allow("https://push.example.org:444/a").is_none());
        assert!(own.allow("https://fcm.googleapis.com/a").is_none());
    }
}
