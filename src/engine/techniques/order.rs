//! Sorts instances of a technique, simplest first.

/// The items by rising cost. Those of equal cost keep their order.
pub fn cheapest_first<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> usize) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_by_cached_key(cost);
    items
}
