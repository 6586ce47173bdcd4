//! One sort for every type.
//!
//! The standard sorts are compiled afresh for each type and key, at about 2 KB of download apiece.

use std::cmp::Ordering;

/// Sorts `items` by `key`, which is worked out once for each. Equal items keep their order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| items.swap(a, b));
}

/// Works on indices alone. `compare` is given those that the items had at first.
#[inline(never)]
fn sort(
    len: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for start in 0..len {
        // Each swap brings one item home, and carries the one from `start` further round its cycle.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Rng;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Rng::from_seed(1);
        for len in 0..200 {
            let mut ours: Vec<_> = (0..len).map(|place| (rng.below(20), place)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
