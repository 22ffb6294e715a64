import { expect, test } from 'vitest';
import { remapping } from '../../server/src/core/memo';

test('an item keeps its result only while it stands where it did, on the same basis', () => {
  const [a, b, c] = [{ name: 'a' }, { name: 'b' }, { name: 'c' }];
  const map = remapping<{ name: string }, string>();
  const computedFor = (items: { name: string }[], basis: string) => {
    const computed: string[] = [];
    const results = map(items, [basis], ({ name }) => (computed.push(name), name + basis));
    expect(results).toEqual(items.map(({ name }) => name + basis));
    return computed.join('');
  };
  const steps = [computedFor([a, b], '1'), computedFor([a, b], '1'), computedFor([a, c], '1'), computedFor([a, b, c], '1')];
  expect([...steps, computedFor([a, b, c], '2'), computedFor([], '2')]).toEqual(['ab', '', 'c', 'bc', 'abc', '']);
});
