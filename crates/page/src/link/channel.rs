//! NaCl boxes between two keys that are drawn for one link. A message's number is its nonce.

use crypto_box::aead::{Aead, OsRng};
use crypto_box::{Nonce, PublicKey, SalsaBox, SecretKey};

/// A screen is padded to a multiple of this. Those of a hand in play all fit in one.
const SCREEN: usize = 16 * 1024;

#[derive(Clone, Copy)]
enum Purpose {
    FromPage = 1,
    ToPage = 2,
    Proof = 3,
}

fn nonce(purpose: Purpose, number: u32) -> Nonce {
    let mut nonce = Nonce::default();
    nonce[0] = purpose as u8;
    nonce[20..].copy_from_slice(&number.to_be_bytes());
    nonce
}

/// A page shows whose it is by boxing the link's key from its lasting one.
pub(crate) struct Proof {
    own: SecretKey,
    theirs: [u8; 32],
}

pub(super) struct Sealer(SalsaBox, u32);

pub(super) struct Opener(SalsaBox, u32);

/// Also returns the host's public key.
pub(super) fn open(theirs: [u8; 32]) -> ([u8; 32], Proof, Sealer, Opener) {
    let own = SecretKey::generate(&mut OsRng);
    let shared = || SalsaBox::new(&theirs.into(), &own);
    let (sealer, opener) = (Sealer(shared(), 0), Opener(shared(), 0));
    let public = own.public_key().to_bytes();
    (public, Proof { own, theirs }, sealer, opener)
}

impl Proof {
    pub(crate) fn is_of(&self, key: [u8; 32], boxed: &[u8]) -> bool {
        let lasting = SalsaBox::new(&PublicKey::from(key), &self.own);
        (lasting.decrypt(&nonce(Purpose::Proof, 0), boxed)).is_ok_and(|it| it == self.theirs)
    }
}

impl Sealer {
    /// A stream loses nothing, so the page knows the number.
    pub(super) fn seal(&mut self, mut json: Vec<u8>) -> Vec<u8> {
        json.resize(json.len().next_multiple_of(SCREEN), b' ');
        self.1 += 1;
        let sealed = self.0.encrypt(&nonce(Purpose::ToPage, self.1), &json[..]);
        sealed.expect("a box takes any length")
    }
}

impl Opener {
    /// The message follows its number, which must be above the last.
    pub(super) fn open(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        let (number, boxed) = message.split_first_chunk()?;
        let number = Some(u32::from_be_bytes(*number)).filter(|&it| it > self.1)?;
        let json = self
            .0
            .decrypt(&nonce(Purpose::FromPage, number), boxed)
            .ok()?;
        self.1 = number;
        Some(json)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(byte: u8) -> SecretKey {
        SecretKey::from([byte; 32])
    }

    #[test]
    fn a_message_opens_once_and_only_in_its_own_direction() {
        let (host, _, mut sealer, mut opener) = open(key(8).public_key().to_bytes());
        let page = SalsaBox::new(&host.into(), &key(8));
        let tap = |number: u32| {
            let boxed = page.encrypt(&nonce(Purpose::FromPage, number), &b"tap"[..]);
            [&number.to_be_bytes()[..], &boxed.unwrap()].concat()
        };
        let reflected = [&1u32.to_be_bytes()[..], &sealer.seal(b"{}".into())].concat();
        assert_eq!(opener.open(&reflected), None);
        let opened = [2, 2, 1, 3].map(|number| opener.open(&tap(number)).is_some());
        assert_eq!(opened, [true, false, false, true]);
    }

    #[test]
    fn a_proof_is_good_for_its_own_key_and_link_alone() {
        let link = key(8).public_key().to_bytes();
        let ((host, proof, ..), (_, of_another, ..)) = (open(link), open(link));
        let lasting = SalsaBox::new(&host.into(), &key(16));
        let boxed = lasting
            .encrypt(&nonce(Purpose::Proof, 0), &link[..])
            .unwrap();
        let public = |byte| key(byte).public_key().to_bytes();
        assert!(proof.is_of(public(16), &boxed));
        assert!(!proof.is_of(public(24), &boxed) && !of_another.is_of(public(16), &boxed));
    }
}
