//! Where a room is, and its secrets. They come from the system's randomness, never from the seed.

use std::net::{IpAddr, SocketAddr};

use qrcode::{EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::error::HostError;

/// Thirty-two characters, so that a random byte picks fairly. None passes for another, as `O` does for `0`.
const ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
pub(super) const CODE_LENGTH: usize = 6;
/// Five bits each, so 130 in all.
const KEY_LENGTH: usize = 26;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Venue {
    pub socket: SocketAddr,
    pub code: Secret,
    pub host_key: Secret,
}

/// Characters of the [`ALPHABET`], which are safe as they stand in a path or a cookie.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Secret(String);

/// What someone needs in order to join.
pub(super) struct Invitation {
    pub url: String,
    /// Nothing only if the address is too long for one.
    pub qr: Option<QrCode>,
}

impl Secret {
    /// What proves that a phone is a person, or that a browser is the host's.
    pub fn key() -> Result<Self, HostError> {
        Self::random(KEY_LENGTH)
    }

    fn random(length: usize) -> Result<Self, HostError> {
        let mut bytes = vec![0; length];
        getrandom::fill(&mut bytes).map_err(HostError::Randomness)?;
        let pick = |byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Ok(Self(bytes.into_iter().map(pick).collect()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = HostError;

    fn try_from(text: String) -> Result<Self, HostError> {
        let is_sound = text.len() >= CODE_LENGTH && text.bytes().all(|it| ALPHABET.contains(&it));
        if is_sound { Ok(Self(text)) } else { Err(HostError::DamagedKeys) }
    }
}

impl Venue {
    pub fn new(socket: SocketAddr) -> Result<Self, HostError> {
        Ok(Self { socket, code: Secret::random(CODE_LENGTH)?, host_key: Secret::key()? })
    }

    pub fn room_path(&self) -> String {
        format!("/{}", self.code.0)
    }

    pub fn screen_path(&self) -> String {
        format!("/{}/screen", self.code.0)
    }

    pub fn host_path(&self) -> String {
        format!("/{}/host/{}", self.code.0, self.host_key.0)
    }

    pub fn url(&self, ip: IpAddr, path: &str) -> String {
        format!("http://{}{path}", SocketAddr::new(ip, self.socket.port()))
    }

    pub fn invitation(&self, ip: IpAddr) -> Invitation {
        let url = self.url(ip, &self.room_path());
        Invitation { qr: QrCode::with_error_correction_level(&url, EcLevel::L).ok(), url }
    }
}
