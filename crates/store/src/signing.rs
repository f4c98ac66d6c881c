//! Signatures by a player's identity, for what others pass on in that player's name.
//!
//! The identity is an X25519 key. Its scalar also serves as an Ed25519 key, whose public point maps
//! to the one that the handshake proves, so a signature needs no second key to be trusted.

use ed25519_dalek::VerifyingKey;
use ed25519_dalek::hazmat::{ExpandedSecretKey, raw_sign};
use room::Key;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};

pub(crate) struct Signer {
    secret: ExpandedSecretKey,
    public: VerifyingKey,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Signature {
    /// The identity leaves this point's sign open.
    #[serde(with = "hex")]
    point: [u8; 32],
    #[serde(with = "hex")]
    proof: [u8; 64],
}

impl Signer {
    pub(crate) fn new(secret: &[u8; 32]) -> Signer {
        let nonce_key = Sha256::new_with_prefix("doudizhu nonces").chain_update(secret);
        let mut expanded = [0; 64];
        expanded[..32].copy_from_slice(secret);
        expanded[32..].copy_from_slice(&nonce_key.finalize());
        let secret = ExpandedSecretKey::from_bytes(&expanded);
        let public = VerifyingKey::from(&secret);
        Signer { secret, public }
    }

    pub(crate) fn key(&self) -> Key {
        identity(&self.public)
    }

    pub(crate) fn sign(&self, message: &[u8]) -> Signature {
        Signature {
            point: self.public.to_bytes(),
            proof: raw_sign::<Sha512>(&self.secret, message, &self.public).to_bytes(),
        }
    }
}

impl Signature {
    pub(crate) fn is_by(&self, key: Key, message: &[u8]) -> bool {
        let proof = ed25519_dalek::Signature::from_bytes(&self.proof);
        VerifyingKey::from_bytes(&self.point)
            .is_ok_and(|it| identity(&it) == key && it.verify_strict(message, &proof).is_ok())
    }
}

fn identity(point: &VerifyingKey) -> Key {
    point.to_montgomery().to_bytes().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signer_has_the_x25519_key_of_its_secret() {
        // Alice's, from section 6.1 of RFC 7748.
        let bytes = |text| <[u8; 32] as hex::FromHex>::from_hex(text).unwrap();
        let secret = bytes("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a");
        let public = bytes("8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a");
        let (signer, other) = (Signer::new(&secret), Signer::new(&[7; 32]));
        assert_eq!(signer.key(), public.into());
        assert!(signer.sign(b"yes").is_by(signer.key(), b"yes"));
        assert!(!signer.sign(b"yes").is_by(signer.key(), b"no"));
        assert!(!other.sign(b"yes").is_by(signer.key(), b"yes"));
    }
}
