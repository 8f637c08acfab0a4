#pragma once

#include <QList>

#include <algorithm>
#include <functional>

namespace gearcheck {

// The first item that passes the test, or null.
template <class Item, class Test>
const Item* findIf(const QList<Item>& items, const Test& test)
{
    const auto found = std::find_if(items.begin(), items.end(), test);
    return found == items.end() ? nullptr : &*found;
}

template <class Item, class Key, class Field>
const Item* findBy(const QList<Item>& items, Field field, const Key& key)
{
    return findIf(items, [&](const Item& item) { return std::invoke(field, item) == key; });
}

template <class Item, class Map>
auto transformed(const QList<Item>& items, const Map& map)
{
    QList<std::decay_t<std::invoke_result_t<Map, const Item&>>> results;
    results.reserve(items.size());
    for (const Item& item : items)
        results << std::invoke(map, item);
    return results;
}

template <class Item, class Test>
QList<Item> filtered(QList<Item> items, const Test& test)
{
    items.removeIf([&](const Item& item) { return !std::invoke(test, item); });
    return items;
}

} // namespace gearcheck
