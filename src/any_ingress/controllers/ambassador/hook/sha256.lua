-- SHA-256, from FIPS 180-4. Envoy gives Lua no hash function.
local band, bnot, bxor, ror, rshift, tobit =
  bit.band, bit.bnot, bit.bxor, bit.ror, bit.rshift, bit.tobit

-- The standard's constants are the fractions of the square and cube roots of the first primes.
local INITIAL, ROUNDS = {}, {}
for number = 2, 311 do
  local divisor = 2
  while number % divisor ~= 0 do
    divisor = divisor + 1
  end
  if divisor == number then
    ROUNDS[#ROUNDS + 1] = tobit(math.floor(number ^ (1 / 3) % 1 * 2 ^ 32))
    if #INITIAL < 8 then
      INITIAL[#INITIAL + 1] = tobit(math.floor(math.sqrt(number) % 1 * 2 ^ 32))
    end
  end
end

-- The text must be shorter than 8,192 bytes.
return function(text)
  local size = string.char(math.floor(#text / 32), #text * 8 % 256)
  text = text .. "\128" .. ("\0"):rep((55 - #text) % 64 + 6) .. size
  local state, words = { unpack(INITIAL) }, {}
  for block = 1, #text, 64 do
    for index = 1, 16 do
      local first, second, third, fourth = text:byte(block + 4 * index - 4, block + 4 * index - 1)
      words[index] = tobit(((first * 256 + second) * 256 + third) * 256 + fourth)
    end
    for index = 17, 64 do
      local early, late = words[index - 15], words[index - 2]
      words[index] = tobit(
        words[index - 16]
          + words[index - 7]
          + bxor(ror(early, 7), ror(early, 18), rshift(early, 3))
          + bxor(ror(late, 17), ror(late, 19), rshift(late, 10))
      )
    end
    local a, b, c, d, e, f, g, h = unpack(state)
    for index = 1, 64 do
      local first = h
        + bxor(ror(e, 6), ror(e, 11), ror(e, 25))
        + bxor(band(e, f), band(bnot(e), g))
        + ROUNDS[index]
        + words[index]
      local second = bxor(ror(a, 2), ror(a, 13), ror(a, 22))
        + bxor(band(a, b), band(a, c), band(b, c))
      a, b, c, d, e, f, g, h = tobit(first + second), a, b, c, tobit(d + first), e, f, g
    end
    for index, word in ipairs({ a, b, c, d, e, f, g, h }) do
      state[index] = tobit(state[index] + word)
    end
  end
  for index = 1, 8 do
    state[index] = bit.tohex(state[index])
  end
  return table.concat(state)
end
