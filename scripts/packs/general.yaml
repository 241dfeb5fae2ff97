# General knowledge, written for Parlor by a language model.
# A separate model pass answered each question without the key.
name: general
shuffle: true
questions:
  - text: Which is the largest ocean on Earth?
    options: [Arctic, Indian, Atlantic, Pacific]
    answer: 4
    explanation: It covers more of the planet than all the land put together.
    level: 1
    category: Geography

  - text: On which continent is Kenya?
    options: [Africa, Asia, South America, Europe]
    answer: 1
    explanation: The equator runs almost through the middle of the country.
    level: 1
    category: Geography

  - text: In which city does the Eiffel Tower stand?
    options: [London, Rome, Paris, Berlin]
    answer: 3
    explanation: It grows a little taller in summer, when its iron expands in the heat.
    level: 1
    category: Geography

  - text: What were the kings of ancient Egypt called?
    options: [Tsars, Pharaohs, Shoguns, Sultans]
    answer: 2
    explanation: The title comes from Egyptian words meaning "great house".
    level: 1
    category: History

  - text: What did medieval knights wear to protect themselves in battle?
    options: [Kilts, Togas, Armour, Ponchos]
    answer: 3
    explanation: A well-made suit let its wearer run and climb on to a horse unaided.
    level: 1
    category: History

  - text: Which country built a Great Wall thousands of kilometres long?
    options: [Japan, China, Brazil, Canada]
    answer: 2
    explanation: Most of the wall that visitors see dates from the Ming dynasty.
    level: 1
    category: History

  - text: What does water become when it freezes?
    options: [Ice, Sand, Steam, Salt]
    answer: 1
    explanation: Water expands as it freezes, which is why ice floats.
    level: 1
    category: Science

  - text: Which planet is called the Red Planet?
    options: [Neptune, Venus, Saturn, Mars]
    answer: 4
    explanation: Its colour comes from rusty iron in its dust.
    level: 1
    category: Science

  - text: Which organ pumps blood around your body?
    options: [Stomach, Heart, Brain, Liver]
    answer: 2
    explanation: It beats about 100,000 times a day.
    level: 1
    category: Science

  - text: Which animal has a long trunk?
    options: [Hippopotamus, Zebra, Lion, Elephant]
    answer: 4
    explanation: The trunk is the nose and upper lip joined together, and has no bones in it.
    level: 1
    category: Nature

  - text: What does a tadpole grow into?
    options: [A frog, A snake, A fish, A duck]
    answer: 1
    explanation: Its tail does not drop off but is absorbed into its body.
    level: 1
    category: Nature

  - text: Who loses a glass slipper at a ball?
    options: [Rapunzel, Snow White, Cinderella, Goldilocks]
    answer: 3
    explanation: A Chinese tale of a girl and her lost shoe was written down over a thousand years ago.
    level: 1
    category: Literature

  - text: Which animal does Little Red Riding Hood meet in the woods?
    options: [A fox, A tiger, A wolf, A bear]
    answer: 3
    explanation: Charles Perrault published the tale in 1697, with no rescue at the end.
    level: 1
    category: Literature

  - text: Which colour do you get by mixing blue and yellow paint?
    options: [Green, Purple, Pink, Orange]
    answer: 1
    explanation: Each paint soaks up some colours of light, and green is what both still reflect.
    level: 1
    category: Art

  - text: What does a potter shape on a wheel?
    options: [Wood, Clay, Paper, Wool]
    answer: 2
    explanation: People were making pots for thousands of years before they had the wheel.
    level: 1
    category: Art

  - text: Which instrument has black and white keys?
    options: [Trumpet, Violin, Drum, Piano]
    answer: 4
    explanation: Pressing a key makes a felt hammer strike the strings inside.
    level: 1
    category: Music

  - text: What is a group of people who sing together called?
    options: [A choir, A herd, A crew, A fleet]
    answer: 1
    explanation: The word goes back to the chorus that sang and danced in ancient Greek plays.
    level: 1
    category: Music

  - text: How many letters are there in the English alphabet?
    options: [20, 23, 30, 26]
    answer: 4
    explanation: The one used most often is E.
    level: 1
    category: Language

  - text: Which word means the opposite of "empty"?
    options: [Clean, Small, Full, Open]
    answer: 3
    explanation: Words with opposite meanings are called antonyms.
    level: 1
    category: Language

  - text: How many sides does a triangle have?
    options: [Four, Three, Six, Five]
    answer: 2
    explanation: Bridges and cranes are full of triangles because the shape does not fold under a load.
    level: 1
    category: Mathematics

  - text: What is half of 20?
    options: [10, 40, 5, 15]
    answer: 1
    explanation: Every whole number that ends in 0 can be halved with nothing left over.
    level: 1
    category: Mathematics

  - text: In which sport do players throw a ball through a hoop?
    options: [Tennis, Basketball, Golf, Hockey]
    answer: 2
    explanation: The first game, in 1891, used peach baskets as goals.
    level: 1
    category: Sport

  - text: Which medal does the winner of an Olympic event receive?
    options: [Iron, Silver, Gold, Bronze]
    answer: 3
    explanation: Today's medal is mostly silver under its shining coat.
    level: 1
    category: Sport

  - text: In which country is the Taj Mahal?
    options: [Egypt, Morocco, Thailand, India]
    answer: 4
    explanation: The emperor Shah Jahan built it as a tomb for his wife Mumtaz Mahal.
    level: 2
    category: Geography

  - text: Which is the coldest continent?
    options: [Europe, Asia, Antarctica, North America]
    answer: 3
    explanation: So little snow falls there that most of it counts as a desert.
    level: 2
    category: Geography

  - text: Which great ship struck an iceberg and sank in 1912?
    options: [Mayflower, Victory, Endeavour, Titanic]
    answer: 4
    explanation: She was on her first voyage, from Southampton to New York.
    level: 2
    category: History

  - text: Which seafarers sailed from Scandinavia in longships?
    options: [The Spartans, The Vikings, The Romans, The Phoenicians]
    answer: 2
    explanation: They reached North America about a thousand years ago.
    level: 2
    category: History

  - text: Which force pulls a dropped ball to the ground?
    options: [Gravity, Buoyancy, Friction, Magnetism]
    answer: 1
    explanation: On the Moon the pull is only about a sixth as strong.
    level: 2
    category: Science

  - text: Which of these will a magnet pick up?
    options: [An iron nail, A glass marble, A wooden peg, A rubber band]
    answer: 1
    explanation: Magnets also attract nickel and cobalt, but will not lift copper or gold.
    level: 2
    category: Science

  - text: Which of these birds cannot fly?
    options: [Owl, Penguin, Flamingo, Swan]
    answer: 2
    explanation: Its wings work as flippers for swimming.
    level: 2
    category: Nature

  - text: How many legs does a spider have?
    options: [Ten, Six, Twelve, Eight]
    answer: 4
    explanation: Scorpions belong to the same group, the arachnids.
    level: 2
    category: Nature

  - text: What do giant pandas mostly eat?
    options: [Fish, Honey, Bamboo, Bananas]
    answer: 3
    explanation: An enlarged wrist bone works like a thumb to grip the stems.
    level: 2
    category: Nature

  - text: Which part of Pinocchio grows when he tells a lie?
    options: [His nose, His hair, His ears, His feet]
    answer: 1
    explanation: Carlo Collodi first told the story in instalments in an Italian paper for children.
    level: 2
    category: Literature

  - text: Which school does Harry Potter attend?
    options: [Camelot, Narnia, Neverland, Hogwarts]
    answer: 4
    explanation: Its Latin motto warns against tickling a sleeping dragon.
    level: 2
    category: Literature

  - text: In Aesop's fable, which animal beats the hare in a race?
    options: [The hedgehog, The tortoise, The snail, The fox]
    answer: 2
    explanation: The hare is so sure of winning that he stops for a nap.
    level: 2
    category: Literature

  - text: What is the Japanese art of folding paper called?
    options: [Karaoke, Ikebana, Origami, Bonsai]
    answer: 3
    explanation: By tradition, folding a thousand paper cranes earns you a wish.
    level: 2
    category: Art

  - text: Who painted the Mona Lisa?
    options: [Leonardo da Vinci, Pablo Picasso, Sandro Botticelli, Claude Monet]
    answer: 1
    explanation: It is painted on a panel of poplar wood, not on canvas.
    level: 2
    category: Art

  - text: What is the stand that holds a painter's canvas called?
    options: [A loom, A palette, An anvil, An easel]
    answer: 4
    explanation: The name comes from the Dutch word for a donkey, another carrier of loads.
    level: 2
    category: Art

  - text: How many strings does a standard guitar have?
    options: [Three, Eight, Six, Ten]
    answer: 3
    explanation: The lowest and the highest are both tuned to E, two octaves apart.
    level: 2
    category: Music

  - text: Which of these instruments do you play by blowing?
    options: [Xylophone, Flute, Harp, Cello]
    answer: 2
    explanation: Flutes made of bird bone have been found that are over 30,000 years old.
    level: 2
    category: Music

  - text: In which language is "bonjour" a greeting?
    options: [Swedish, Italian, German, French]
    answer: 4
    explanation: Word for word, it means "good day".
    level: 2
    category: Language

  - text: What is the plural of "goose"?
    options: [Geese, Geeses, Gice, Goosen]
    answer: 1
    explanation: The same old change of vowel gave English "feet" and "teeth".
    level: 2
    category: Language

  - text: What is 7 times 8?
    options: [54, 63, 56, 48]
    answer: 3
    explanation: The digits make a handy run, since 56 = 7 x 8 reads 5, 6, 7, 8.
    level: 2
    category: Mathematics

  - text: How many faces does a cube have?
    options: [Twelve, Six, Four, Eight]
    answer: 2
    explanation: On ordinary dice, opposite faces add up to seven.
    level: 2
    category: Mathematics

  - text: How many rings are there on the Olympic flag?
    options: [Six, Four, Seven, Five]
    answer: 4
    explanation: Pierre de Coubertin drew the design in 1913.
    level: 2
    category: Sport

  - text: How many players does a soccer team have on the field at kick-off?
    options: [Seven, Eleven, Thirteen, Nine]
    answer: 2
    explanation: One of them must be the goalkeeper.
    level: 2
    category: Sport

  - text: Which European country is shaped like a boot?
    options: [Italy, Poland, Ireland, Spain]
    answer: 1
    explanation: The region of Calabria is the toe, and Apulia holds the heel.
    level: 3
    category: Geography

  - text: Which country has a maple leaf on its flag?
    options: [New Zealand, Austria, Canada, Norway]
    answer: 3
    explanation: The flag was first raised in 1965, and its leaf has eleven points.
    level: 3
    category: Geography

  - text: Who was the first person to walk on the Moon?
    options: [Neil Armstrong, Buzz Aldrin, Michael Collins, John Glenn]
    answer: 1
    explanation: He stepped down from the lander Eagle in July 1969.
    level: 3
    category: History

  - text: Which Roman town was buried when Vesuvius erupted in AD 79?
    options: [Ravenna, Ostia, Verona, Pompeii]
    answer: 4
    explanation: Even loaves of bread were preserved in a baker's oven.
    level: 3
    category: History

  - text: Which is the largest planet in the Solar System?
    options: [Uranus, Neptune, Jupiter, Saturn]
    answer: 3
    explanation: It has more than twice the mass of all the other planets together.
    level: 3
    category: Science

  - text: By what process do plants make food from sunlight?
    options: [Respiration, Photosynthesis, Pollination, Germination]
    answer: 2
    explanation: The oxygen it gives off comes from splitting water.
    level: 3
    category: Science

  - text: Which of these sea animals is a mammal?
    options: [Turtle, Tuna, Shark, Dolphin]
    answer: 4
    explanation: Dolphins can sleep with one half of the brain at a time.
    level: 3
    category: Nature

  - text: Which land animal is the fastest sprinter?
    options: [Cheetah, Greyhound, Lion, Horse]
    answer: 1
    explanation: Its claws never draw fully in, so they grip like running spikes.
    level: 3
    category: Nature

  - text: Who wrote Romeo and Juliet?
    options: [Charles Dickens, William Shakespeare, Geoffrey Chaucer, Oscar Wilde]
    answer: 2
    explanation: The whole story, set mostly in Verona, takes less than a week.
    level: 3
    category: Literature

  - text: What kind of animal is Baloo in The Jungle Book?
    options: [A tiger, A python, A bear, A panther]
    answer: 3
    explanation: Kipling took the name from the Hindi word for the animal.
    level: 3
    category: Literature

  - text: What is a picture made of small pieces of coloured stone or glass called?
    options: [An etching, A tapestry, A mosaic, A pastel]
    answer: 3
    explanation: Each little piece is called a tessera.
    level: 3
    category: Art

  - text: The Great Sphinx of Giza has a human head and the body of which animal?
    options: [Bull, Crocodile, Horse, Lion]
    answer: 4
    explanation: It was carved where it lies, out of the limestone bedrock.
    level: 3
    category: Art

  - text: Which city did the Beatles come from?
    options: [Glasgow, Liverpool, Manchester, Dublin]
    answer: 2
    explanation: They played the city's Cavern Club nearly three hundred times.
    level: 3
    category: Music

  - text: On which island did reggae begin?
    options: [Jamaica, Cuba, Barbados, Trinidad]
    answer: 1
    explanation: It grew out of ska and rocksteady in the late 1960s.
    level: 3
    category: Music

  - text: How many musicians play in a quintet?
    options: [Four, Six, Seven, Five]
    answer: 4
    explanation: The name comes from the Latin "quintus", as does "quintuplet".
    level: 3
    category: Music

  - text: What is the main language of Brazil?
    options: [Portuguese, Spanish, French, Italian]
    answer: 1
    explanation: Brazil has more speakers of it than all other countries together.
    level: 3
    category: Language

  - text: Which system of raised dots is read with the fingertips?
    options: [Shorthand, Semaphore, Braille, Morse]
    answer: 3
    explanation: Its French inventor had worked it out by the age of fifteen.
    level: 3
    category: Language

  - text: What is the last letter of the Greek alphabet?
    options: [Sigma, Omega, Delta, Zeta]
    answer: 2
    explanation: Its name means "big O", as omicron means "little O".
    level: 3
    category: Language

  - text: How many degrees are there in a right angle?
    options: [45, 180, 90, 60]
    answer: 3
    explanation: Builders can mark one out with a triangle whose sides measure 3, 4 and 5.
    level: 3
    category: Mathematics

  - text: What number does the Roman numeral L stand for?
    options: [100, 5, 500, 50]
    answer: 4
    explanation: Putting X before it takes ten away, so XL is 40.
    level: 3
    category: Mathematics

  - text: What is the square root of 81?
    options: [7, 9, 11, 8]
    answer: 2
    explanation: Adding the first nine odd numbers also gives 81.
    level: 3
    category: Mathematics

  - text: In which sport do players hit a shuttlecock?
    options: [Badminton, Table tennis, Lacrosse, Squash]
    answer: 1
    explanation: A feathered shuttlecock is made with sixteen feathers.
    level: 3
    category: Sport

  - text: Which chess piece moves in an L shape?
    options: [Rook, Knight, Queen, Bishop]
    answer: 2
    explanation: It lands on a square of the opposite colour with every move.
    level: 3
    category: Sport

  - text: What is the capital of Australia?
    options: [Perth, Sydney, Melbourne, Canberra]
    answer: 4
    explanation: It was built for the purpose, as a compromise between two rival cities.
    level: 4
    category: Geography

  - text: Which mountain range runs down the west of South America?
    options: [The Atlas, The Rockies, The Andes, The Urals]
    answer: 3
    explanation: It runs through seven countries, from Venezuela to Chile and Argentina.
    level: 4
    category: Geography

  - text: Which sea lies between Egypt and Saudi Arabia?
    options: [Red Sea, Dead Sea, Caspian Sea, Black Sea]
    answer: 1
    explanation: It is slowly widening as Africa and Arabia drift apart.
    level: 4
    category: Geography

  - text: Who became president of South Africa in 1994?
    options: [Desmond Tutu, Oliver Tambo, Nelson Mandela, Thabo Mbeki]
    answer: 3
    explanation: He had left prison only four years earlier, after 27 years.
    level: 4
    category: History

  - text: In which year did the Berlin Wall fall?
    options: [1989, 1995, 1975, 1961]
    answer: 1
    explanation: Germany was reunited less than a year later.
    level: 4
    category: History

  - text: Who founded the Mongol Empire?
    options: [Kublai Khan, Tamerlane, Attila, Genghis Khan]
    answer: 4
    explanation: Born Temüjin, he took his title at a gathering of the tribes in 1206.
    level: 4
    category: History

  - text: Which gas makes up most of the air we breathe?
    options: [Hydrogen, Nitrogen, Oxygen, Carbon dioxide]
    answer: 2
    explanation: It is about 78 per cent of dry air, against 21 per cent for oxygen.
    level: 4
    category: Science

  - text: Which element is diamond made of?
    options: [Silicon, Sulphur, Carbon, Calcium]
    answer: 3
    explanation: The soft graphite in a pencil is the same element, differently arranged.
    level: 4
    category: Science

  - text: Which tree's leaves are the koala's main food?
    options: [Willow, Maple, Acacia, Eucalyptus]
    answer: 4
    explanation: The leaves give so little energy that koalas rest for most of the day.
    level: 4
    category: Nature

  - text: On which island do lemurs live in the wild?
    options: [Madagascar, Sri Lanka, Borneo, Tasmania]
    answer: 1
    explanation: Their name comes from the Latin word for spirits of the dead.
    level: 4
    category: Nature

  - text: In which London street does Sherlock Holmes live?
    options: [Fleet Street, Baker Street, Downing Street, Oxford Street]
    answer: 2
    explanation: His number, 221B, did not exist when the first stories were written.
    level: 4
    category: Literature

  - text: Who wrote The Ugly Duckling?
    options: [Jean de La Fontaine, Hans Christian Andersen, Jacob and Wilhelm Grimm, Beatrix Potter]
    answer: 2
    explanation: The Danish author was also a skilled maker of paper cut-outs.
    level: 4
    category: Literature

  - text: Who painted The Starry Night in 1889?
    options: [Vincent van Gogh, Edgar Degas, Paul Cézanne, Paul Gauguin]
    answer: 1
    explanation: He painted it while staying at Saint-Rémy in the south of France.
    level: 4
    category: Art

  - text: Who painted the ceiling of the Sistine Chapel?
    options: [Donatello, Caravaggio, Michelangelo, Raphael]
    answer: 3
    explanation: The work took four years, and he did it standing up, not lying down.
    level: 4
    category: Art

  - text: Who composed the ballet Swan Lake?
    options: [Chopin, Prokofiev, Rachmaninoff, Tchaikovsky]
    answer: 4
    explanation: One ballerina usually dances both the white swan and the black.
    level: 4
    category: Music

  - text: What does "forte" tell a musician to do?
    options: [Play loudly, Play softly, Play slowly, Play quickly]
    answer: 1
    explanation: The word is Italian for "strong" and is written as a single f.
    level: 4
    category: Music

  - text: Which of these words is an adverb?
    options: [Quicksand, Quickness, Quicken, Quickly]
    answer: 4
    explanation: '"Quick" once meant "alive", a sense that survives in "quicksilver".'
    level: 4
    category: Language

  - text: What is the term for words such as "buzz" that imitate a sound?
    options: [Personification, Onomatopoeia, Hyperbole, Alliteration]
    answer: 2
    explanation: Languages hear things differently, so a Japanese dog says "wan wan".
    level: 4
    category: Language

  - text: What is the longest side of a right-angled triangle called?
    options: [Median, Radius, Hypotenuse, Tangent]
    answer: 3
    explanation: It is always a diameter of the circle through the triangle's three corners.
    level: 4
    category: Mathematics

  - text: What is 15 per cent of 200?
    options: [45, 15, 25, 30]
    answer: 4
    explanation: Percentages can be swapped, so 200 per cent of 15 is the same.
    level: 4
    category: Mathematics

  - text: Which word means a score of zero in tennis?
    options: [Ace, Love, Let, Deuce]
    answer: 2
    explanation: A set won without losing a game is nicknamed a bagel.
    level: 4
    category: Sport

  - text: About how long is a marathon?
    options: [42 kilometres, 50 kilometres, 35 kilometres, 26 kilometres]
    answer: 1
    explanation: The exact distance, 42,195 metres, was that of the London course of 1908.
    level: 4
    category: Sport

  - text: In which sport can a player score a birdie?
    options: [Baseball, Archery, Golf, Cricket]
    answer: 3
    explanation: It means one stroke under par, and two under is an eagle.
    level: 4
    category: Sport

  - text: Which river flows through Vienna, Budapest and Belgrade?
    options: [Elbe, Rhine, Vistula, Danube]
    answer: 4
    explanation: It rises in the Black Forest and ends in the Black Sea.
    level: 5
    category: Geography

  - text: In which country is Mount Kilimanjaro?
    options: [Uganda, Zambia, Tanzania, Ethiopia]
    answer: 3
    explanation: It is made of three volcanic cones, named Kibo, Mawenzi and Shira.
    level: 5
    category: Geography

  - text: Which English king put his seal to Magna Carta in 1215?
    options: [Henry V, John, Edward III, Richard I]
    answer: 2
    explanation: The pope annulled the charter within three months.
    level: 5
    category: History

  - text: Which country gave the Statue of Liberty to the United States?
    options: [France, Italy, Spain, Britain]
    answer: 1
    explanation: It crossed the Atlantic in pieces, packed in more than two hundred crates.
    level: 5
    category: History

  - text: Who discovered penicillin in 1928?
    options: [Edward Jenner, Robert Koch, Alexander Fleming, Louis Pasteur]
    answer: 3
    explanation: He noticed that a stray mould had killed the bacteria around it in a dish.
    level: 5
    category: Science

  - text: Which metal is liquid at room temperature?
    options: [Zinc, Mercury, Tin, Lead]
    answer: 2
    explanation: Its symbol, Hg, comes from Greek words meaning "water silver".
    level: 5
    category: Science

  - text: Where in the body is the femur?
    options: [The shoulder, The shin, The forearm, The thigh]
    answer: 4
    explanation: It is the longest bone, about a quarter of a person's height.
    level: 5
    category: Science

  - text: Which of these mammals lays eggs?
    options: [Platypus, Sloth, Wombat, Armadillo]
    answer: 1
    explanation: It hunts under water with its eyes shut, sensing its prey's electric signals.
    level: 5
    category: Nature

  - text: What is a male honeybee called?
    options: [A worker, A scout, A soldier, A drone]
    answer: 4
    explanation: He has no sting, and hatches from an unfertilised egg.
    level: 5
    category: Nature

  - text: What gives flamingos their pink colour?
    options: [Sunlight, Their blood, Their food, Salt crystals]
    answer: 3
    explanation: The pigments are carotenoids, like those in carrots, and the chicks hatch grey or white.
    level: 5
    category: Nature

  - text: What does Don Quixote attack, believing them to be giants?
    options: [Windmills, Oak trees, Haystacks, Bell towers]
    answer: 1
    explanation: The adventure gave English the phrase "tilting at windmills".
    level: 5
    category: Literature

  - text: Who wrote Pride and Prejudice?
    options: [Virginia Woolf, Jane Austen, Emily Brontë, George Eliot]
    answer: 2
    explanation: Her first draft was called First Impressions.
    level: 5
    category: Literature

  - text: Who tells the stories in The Thousand and One Nights?
    options: [Scheherazade, Sinbad, Aladdin, Morgiana]
    answer: 1
    explanation: She breaks off each dawn, so that the king must wait to hear the ending.
    level: 5
    category: Literature

  - text: Who painted melting clocks in The Persistence of Memory?
    options: [Joan Miró, Marc Chagall, Max Ernst, Salvador Dalí]
    answer: 4
    explanation: He said that the idea came from runny Camembert.
    level: 5
    category: Art

  - text: On which island do the giant stone figures called moai stand?
    options: [Christmas Island, Norfolk Island, Easter Island, Pitcairn Island]
    answer: 3
    explanation: Many of the famous "heads" have whole bodies buried beneath them.
    level: 5
    category: Art

  - text: Who composed the violin concertos known as The Four Seasons?
    options: [Handel, Vivaldi, Paganini, Verdi]
    answer: 2
    explanation: Each concerto was published with a sonnet describing its scenes.
    level: 5
    category: Music

  - text: In which American city was Louis Armstrong born?
    options: [Kansas City, Memphis, New Orleans, Chicago]
    answer: 3
    explanation: The city's main airport was named after him in 2001.
    level: 5
    category: Music

  - text: What is a word that reads the same backwards as forwards?
    options: [A homophone, A palindrome, An acronym, An anagram]
    answer: 2
    explanation: '"Level", "kayak" and "rotator" are all examples.'
    level: 5
    category: Language

  - text: From which language did English take the word "tsunami"?
    options: [Hawaiian, Malay, Tamil, Japanese]
    answer: 4
    explanation: Its two parts mean "harbour" and "wave".
    level: 5
    category: Language

  - text: Which of these is a prime number?
    options: [29, 33, 21, 27]
    answer: 1
    explanation: The others can all be divided by three.
    level: 5
    category: Mathematics

  - text: Which number follows 1, 1, 2, 3, 5, 8 in the Fibonacci sequence?
    options: [16, 11, 13, 12]
    answer: 3
    explanation: Fibonacci used the sequence in 1202 in a puzzle about rabbits.
    level: 5
    category: Mathematics

  - text: Which martial art did Jigoro Kano found in 1882?
    options: [Judo, Taekwondo, Karate, Aikido]
    answer: 1
    explanation: Its name means "the gentle way".
    level: 5
    category: Sport

  - text: Which national rugby team is called the All Blacks?
    options: [Fiji, South Africa, Australia, New Zealand]
    answer: 4
    explanation: By tradition, the players perform a haka before a Test match.
    level: 5
    category: Sport

  - text: Which strait runs through Istanbul?
    options: [The Dardanelles, The Bosporus, The Kerch Strait, The Strait of Otranto]
    answer: 2
    explanation: It links the Black Sea to the Sea of Marmara and parts Europe from Asia.
    level: 6
    category: Geography

  - text: Which country completely surrounds Lesotho?
    options: [South Africa, Zimbabwe, Botswana, Mozambique]
    answer: 1
    explanation: Even Lesotho's lowest point is about 1,400 metres above the sea.
    level: 6
    category: Geography

  - text: Which people built Machu Picchu?
    options: [The Maya, The Olmecs, The Inca, The Aztecs]
    answer: 3
    explanation: Its finest walls are cut so exactly that they stand without mortar.
    level: 6
    category: History

  - text: Who was the first woman in space?
    options: [Mae Jemison, Svetlana Savitskaya, Sally Ride, Valentina Tereshkova]
    answer: 4
    explanation: She flew alone in 1963 and circled the Earth 48 times.
    level: 6
    category: History

  - text: Which element has the chemical symbol K?
    options: [Cobalt, Potassium, Calcium, Krypton]
    answer: 2
    explanation: The letter stands for kalium, a name related to the word "alkali".
    level: 6
    category: Science

  - text: Which organ makes insulin?
    options: [Kidney, Liver, Spleen, Pancreas]
    answer: 4
    explanation: The hormone is named after the little "islands" of cells that produce it.
    level: 6
    category: Science

  - text: How many hearts does an octopus have?
    options: [Eight, One, Three, Two]
    answer: 3
    explanation: Two pump blood through the gills, and the third sends it round the body.
    level: 6
    category: Nature

  - text: What is a narwhal's tusk?
    options: [A tooth, A rib, A horn, A whisker]
    answer: 1
    explanation: It grows in a spiral, and was once sold in Europe as unicorn horn.
    level: 6
    category: Nature

  - text: Who wrote War and Peace?
    options: [Anton Chekhov, Leo Tolstoy, Ivan Turgenev, Fyodor Dostoevsky]
    answer: 2
    explanation: The Russian novel opens with lines spoken in French.
    level: 6
    category: Literature

  - text: Which island is Odysseus trying to get home to?
    options: [Ithaca, Rhodes, Naxos, Crete]
    answer: 1
    explanation: After twenty years away, he is recognised by his old dog Argos.
    level: 6
    category: Literature

  - text: Which architect devoted his last years to the Sagrada Família?
    options: [Le Corbusier, Santiago Calatrava, Oscar Niemeyer, Antoni Gaudí]
    answer: 4
    explanation: He is buried in its crypt, in Barcelona.
    level: 6
    category: Art

  - text: Which country was the painter Frida Kahlo from?
    options: [Colombia, Mexico, Chile, Argentina]
    answer: 2
    explanation: Her home in Mexico City, known as the Blue House, is now a museum.
    level: 6
    category: Art

  - text: Who painted The Scream?
    options: [Paul Klee, Emil Nolde, Edvard Munch, Egon Schiele]
    answer: 3
    explanation: He traced it to a sunset walk above the Oslo fjord.
    level: 6
    category: Art

  - text: Which instrument was Ravi Shankar famous for playing?
    options: [Sitar, Tabla, Sarod, Bansuri]
    answer: 1
    explanation: George Harrison went to India in 1966 to study with him.
    level: 6
    category: Music

  - text: Who composed The Magic Flute?
    options: [Rossini, Schubert, Mozart, Haydn]
    answer: 3
    explanation: It opened in Vienna in 1791, less than ten weeks before he died.
    level: 6
    category: Music

  - text: To which family of instruments does the saxophone belong?
    options: [Percussion, Strings, Brass, Woodwind]
    answer: 4
    explanation: Though it is made of metal, its sound comes from a reed.
    level: 6
    category: Music

  - text: Which language did L. L. Zamenhof publish in 1887?
    options: [Ido, Esperanto, Volapük, Interlingua]
    answer: 2
    explanation: It took its name from his pen name, which means "one who hopes".
    level: 6
    category: Language

  - text: What does an etymologist study?
    options: [Word origins, Handwriting, Animal behaviour, Insects]
    answer: 1
    explanation: The name comes from the Greek for a word's "true sense".
    level: 6
    category: Language

  - text: Which of these is a Romance language?
    options: [Welsh, Dutch, Catalan, Polish]
    answer: 3
    explanation: Like the rest of its family, it grew out of spoken Latin.
    level: 6
    category: Language

  - text: What is the binary number 1010 in decimal?
    options: [5, 12, 20, 10]
    answer: 4
    explanation: Its two ones stand for eight and two.
    level: 6
    category: Mathematics

  - text: Which total is most likely when two ordinary dice are rolled?
    options: [6, 7, 10, 8]
    answer: 2
    explanation: Six of the 36 possible rolls give it.
    level: 6
    category: Mathematics

  - text: In which sport do players sweep the ice ahead of a sliding stone?
    options: [Curling, Bandy, Skeleton, Luge]
    answer: 1
    explanation: Sweeping makes the granite stone travel farther and straighter.
    level: 6
    category: Sport

  - text: Which two countries play cricket for the Ashes?
    options: [Australia and New Zealand, England and Australia, England and South Africa, India and Pakistan]
    answer: 2
    explanation: The name comes from a mock obituary printed in 1882.
    level: 6
    category: Sport

  - text: Which is the world's deepest lake?
    options: [Titicaca, Tanganyika, Baikal, Superior]
    answer: 3
    explanation: It is over 1,600 metres deep and has its own species of seal.
    level: 7
    category: Geography

  - text: In which country is the rock-cut city of Petra?
    options: [Lebanon, Oman, Tunisia, Jordan]
    answer: 4
    explanation: It was the capital of the Nabataeans, who grew rich on the incense trade.
    level: 7
    category: Geography

  - text: Which country's national flag is not four-sided?
    options: [Qatar, Bhutan, Nepal, Switzerland]
    answer: 3
    explanation: Its constitution gives step-by-step geometric instructions for drawing it.
    level: 7
    category: Geography

  - text: In which year did the Ottomans capture Constantinople?
    options: [1529, 1453, 1389, 1204]
    answer: 2
    explanation: Sultan Mehmed II, aged 21, had ships dragged overland into the Golden Horn.
    level: 7
    category: History

  - text: Gandhi's march to the sea in 1930 defied a British tax on what?
    options: [Tea, Sugar, Cotton, Salt]
    answer: 4
    explanation: He walked for 24 days to reach the coast at Dandi.
    level: 7
    category: History

  - text: Which quantity is measured in ohms?
    options: [Resistance, Current, Capacitance, Power]
    answer: 1
    explanation: One volt drives one ampere through one ohm.
    level: 7
    category: Science

  - text: Who published a periodic table of the elements in 1869?
    options: [Niels Bohr, John Dalton, Antoine Lavoisier, Dmitri Mendeleev]
    answer: 4
    explanation: He left gaps for unknown elements, and gallium filled one six years later.
    level: 7
    category: Science

  - text: Which spice is the dried stigmas of a crocus?
    options: [Saffron, Cardamom, Mace, Turmeric]
    answer: 1
    explanation: Each flower gives only three threads.
    level: 7
    category: Nature

  - text: What kind of animal is an axolotl?
    options: [A lizard, A catfish, A salamander, A shrimp]
    answer: 3
    explanation: It keeps its feathery gills for life and can regrow a lost leg.
    level: 7
    category: Nature

  - text: Who wrote One Hundred Years of Solitude?
    options: [Jorge Luis Borges, Gabriel García Márquez, Mario Vargas Llosa, Isabel Allende]
    answer: 2
    explanation: It follows seven generations of the Buendía family in the town of Macondo.
    level: 7
    category: Literature

  - text: What is the name of Captain Ahab's ship in Moby-Dick?
    options: [Pequod, Demeter, Nautilus, Hispaniola]
    answer: 1
    explanation: Her first mate is called Starbuck.
    level: 7
    category: Literature

  - text: Which artist made the print The Great Wave off Kanagawa?
    options: [Hiroshige, Sharaku, Hokusai, Utamaro]
    answer: 3
    explanation: It belongs to a series of views of Mount Fuji, which appears small in the distance.
    level: 7
    category: Art

  - text: Who painted Girl with a Pearl Earring?
    options: [Rubens, Rembrandt, Van Dyck, Vermeer]
    answer: 4
    explanation: The blue of her turban was made from ground lapis lazuli.
    level: 7
    category: Art

  - text: Which instrument usually sounds the note to which an orchestra tunes?
    options: [Trumpet, Oboe, Cello, Flute]
    answer: 2
    explanation: The note is an A, which every orchestral string instrument has as an open string.
    level: 7
    category: Music

  - text: Which country is the home of the style of song called fado?
    options: [Greece, Portugal, Argentina, Spain]
    answer: 2
    explanation: Its name means "fate", and Amália Rodrigues was its great voice.
    level: 7
    category: Music

  - text: Which language is written in the Hangul alphabet?
    options: [Thai, Vietnamese, Tibetan, Korean]
    answer: 4
    explanation: King Sejong introduced it in the 1440s so that ordinary people could read and write.
    level: 7
    category: Language

  - text: Which script appears with hieroglyphic and Demotic on the Rosetta Stone?
    options: [Greek, Cuneiform, Hebrew, Latin]
    answer: 1
    explanation: All three give the same decree, issued in 196 BC.
    level: 7
    category: Language

  - text: What is 5 factorial?
    options: [60, 25, 120, 720]
    answer: 3
    explanation: It is the number of ways to put five books in order on a shelf.
    level: 7
    category: Mathematics

  - text: How many zeros follow the 1 in a googol?
    options: ["1,000,000", "1,000", 50, 100]
    answer: 4
    explanation: The name was made up by a mathematician's young nephew.
    level: 7
    category: Mathematics

  - text: Who wrote the ancient geometry textbook called the Elements?
    options: [Thales, Euclid, Archimedes, Pythagoras]
    answer: 2
    explanation: Its thirteen books also prove that the primes never run out.
    level: 7
    category: Mathematics

  - text: Which gymnast scored a perfect 10 at the 1976 Olympics, aged fourteen?
    options: [Věra Čáslavská, Olga Korbut, Nadia Comăneci, Mary Lou Retton]
    answer: 3
    explanation: The scoreboard had no room for it and showed 1.00.
    level: 7
    category: Sport

  - text: Which sport joins cross-country skiing with rifle shooting?
    options: [Biathlon, Nordic combined, Ski orienteering, Skijoring]
    answer: 1
    explanation: Each missed target costs a penalty loop or added time.
    level: 7
    category: Sport

  - text: Which athletics event did Dick Fosbury transform?
    options: [Pole vault, Long jump, Shot put, High jump]
    answer: 4
    explanation: He won Olympic gold in 1968 by going over head first and backwards.
    level: 7
    category: Sport

  - text: At which capital city do the Blue Nile and the White Nile meet?
    options: [Khartoum, Kampala, Cairo, Addis Ababa]
    answer: 1
    explanation: The Blue Nile comes from Ethiopia and brings most of the water.
    level: 8
    category: Geography

  - text: In which country is Salar de Uyuni, the largest salt flat?
    options: [Argentina, Bolivia, Peru, Chile]
    answer: 2
    explanation: It is so level that it has been used to calibrate satellites.
    level: 8
    category: Geography

  - text: Which empire did Mansa Musa rule?
    options: [Aksum, Benin, Mali, Songhai]
    answer: 3
    explanation: His pilgrimage to Mecca in 1324 became famous for the gold he gave away in Cairo.
    level: 8
    category: History

  - text: Which country won independence in 1804 after a revolution by enslaved people?
    options: [Guyana, Cuba, Haiti, Liberia]
    answer: 3
    explanation: It had been the French colony of Saint-Domingue.
    level: 8
    category: History

  - text: Which city did Hammurabi rule?
    options: [Thebes, Babylon, Tyre, Persepolis]
    answer: 2
    explanation: His laws survive on a stone pillar more than two metres tall.
    level: 8
    category: History

  - text: At which temperature do the Celsius and Fahrenheit scales agree?
    options: [Minus 40, Minus 273, Minus 18, Minus 32]
    answer: 1
    explanation: Two straight-line scales with degrees of different sizes can agree only once.
    level: 8
    category: Science

  - text: Which base takes the place of thymine in RNA?
    options: [Cytosine, Adenine, Guanine, Uracil]
    answer: 4
    explanation: It pairs with adenine, just as thymine does in DNA.
    level: 8
    category: Science

  - text: Which rock does limestone turn into under heat and pressure?
    options: [Marble, Slate, Granite, Quartzite]
    answer: 1
    explanation: Its coloured veins come from impurities such as clay and iron oxides.
    level: 8
    category: Science

  - text: Vanilla comes from which kind of plant?
    options: [A laurel, An orchid, A lily, A palm]
    answer: 2
    explanation: On farms, each flower is pollinated by hand on the one day it opens.
    level: 8
    category: Nature

  - text: Which animal leaves cube-shaped droppings?
    options: [Porcupine, Capybara, Wombat, Aardvark]
    answer: 3
    explanation: Stiffer and softer parts of its intestine form the corners.
    level: 8
    category: Nature

  - text: What are a pangolin's scales made of?
    options: [Enamel, Bone, Chitin, Keratin]
    answer: 4
    explanation: Your fingernails are made of the same protein.
    level: 8
    category: Nature

  - text: Who wrote Things Fall Apart?
    options: [Ben Okri, Chinua Achebe, Amos Tutuola, Wole Soyinka]
    answer: 2
    explanation: The title is taken from a poem by W. B. Yeats.
    level: 8
    category: Literature

  - text: Who guides Dante through Hell in the Divine Comedy?
    options: [Beatrice, Homer, Virgil, Ovid]
    answer: 3
    explanation: Each of the poem's three parts ends with the word for "stars".
    level: 8
    category: Literature

  - text: Who painted a pipe above the words "Ceci n'est pas une pipe"?
    options: [Yves Tanguy, Marcel Duchamp, Francis Picabia, René Magritte]
    answer: 4
    explanation: The Belgian called the picture The Treachery of Images.
    level: 8
    category: Art

  - text: Which order of Greek columns has capitals carved with acanthus leaves?
    options: [Corinthian, Doric, Aeolic, Ionic]
    answer: 1
    explanation: Vitruvius says that the idea came from a plant growing round a basket.
    level: 8
    category: Art

  - text: Whose ballet The Rite of Spring caused an uproar in 1913?
    options: [Stravinsky, Debussy, Ravel, Shostakovich]
    answer: 1
    explanation: It opens with a bassoon playing unusually high.
    level: 8
    category: Music

  - text: From which country does the gamelan orchestra come?
    options: [Vietnam, Indonesia, Mongolia, Sri Lanka]
    answer: 2
    explanation: Each set of gongs and metal bars is tuned as a whole and often has its own name.
    level: 8
    category: Music

  - text: Which of these languages is most closely related to Finnish?
    options: [Latvian, Russian, Swedish, Estonian]
    answer: 4
    explanation: The two countries' anthems even share a tune.
    level: 8
    category: Language

  - text: The ampersand began as a joining of which two letters?
    options: [A and D, A and N, E and T, E and S]
    answer: 3
    explanation: Together they spell the Latin word for "and".
    level: 8
    category: Language

  - text: What do the interior angles of a pentagon add up to?
    options: [450 degrees, 720 degrees, 540 degrees, 360 degrees]
    answer: 3
    explanation: Any pentagon can be cut into three triangles, each giving 180 degrees.
    level: 8
    category: Mathematics

  - text: What is the smallest perfect number?
    options: [6, 4, 12, 28]
    answer: 1
    explanation: It equals 1 + 2 + 3, the sum of its smaller divisors.
    level: 8
    category: Mathematics

  - text: Which country won the first men's FIFA World Cup, in 1930?
    options: [Brazil, Argentina, Italy, Uruguay]
    answer: 4
    explanation: The hosts beat Argentina 4-2 in the final.
    level: 8
    category: Sport

  - text: How many points make a maximum break in snooker, without a free ball?
    options: [180, 147, 155, 120]
    answer: 2
    explanation: It takes fifteen reds, fifteen blacks and then all six colours.
    level: 8
    category: Sport

  - text: Which of these countries lies on the equator?
    options: [Gabon, Cameroon, Angola, Ghana]
    answer: 1
    explanation: The line passes just south of its capital, Libreville.
    level: 9
    category: Geography

  - text: Which country was called Upper Volta until 1984?
    options: [Benin, Togo, Niger, Burkina Faso]
    answer: 4
    explanation: The new name is usually translated as "land of upright people".
    level: 9
    category: Geography

  - text: Which Mauryan emperor had Buddhist edicts carved on pillars?
    options: [Chandragupta, Ashoka, Dasharatha, Bindusara]
    answer: 2
    explanation: The lions from one of his pillars became India's national emblem.
    level: 9
    category: History

  - text: Which war did the Peace of Westphalia end?
    options: [The Hundred Years' War, The Seven Years' War, The Thirty Years' War, The Nine Years' War]
    answer: 3
    explanation: The treaties of 1648 were negotiated in two towns, Münster and Osnabrück.
    level: 9
    category: History

  - text: Which element was detected in the Sun before it was found on Earth?
    options: [Helium, Neon, Argon, Hydrogen]
    answer: 1
    explanation: It showed itself in 1868 as an unexplained yellow line in the Sun's spectrum.
    level: 9
    category: Science

  - text: Which mineral defines hardness 9 on the Mohs scale?
    options: [Apatite, Corundum, Topaz, Quartz]
    answer: 2
    explanation: Ruby and sapphire are both forms of it.
    level: 9
    category: Science

  - text: Which animal is the okapi's closest living relative?
    options: [Tapir, Zebra, Camel, Giraffe]
    answer: 4
    explanation: The okapi lives in the Congo rainforest and can clean its ears with its tongue.
    level: 9
    category: Nature

  - text: To which country is the tuatara native?
    options: [Papua New Guinea, Ecuador, New Zealand, Madagascar]
    answer: 3
    explanation: It looks like a lizard but is the last of a separate order of reptiles.
    level: 9
    category: Nature

  - text: Who wrote The Tale of Genji?
    options: [Murasaki Shikibu, Matsuo Bashō, Sei Shōnagon, Ono no Komachi]
    answer: 1
    explanation: She was a lady-in-waiting at the Japanese court about a thousand years ago.
    level: 9
    category: Literature

  - text: Who is the wild man who becomes the friend of Gilgamesh?
    options: [Shamash, Enkidu, Humbaba, Utnapishtim]
    answer: 2
    explanation: The two become friends only after wrestling in the streets of Uruk.
    level: 9
    category: Literature

  - text: Who was the first Asian to win the Nobel Prize in Literature?
    options: [Lu Xun, Yasunari Kawabata, Rabindranath Tagore, Muhammad Iqbal]
    answer: 3
    explanation: Songs of his became the national anthems of both India and Bangladesh.
    level: 9
    category: Literature

  - text: Who painted Las Meninas in 1656?
    options: [Murillo, El Greco, Zurbarán, Velázquez]
    answer: 4
    explanation: He put himself in the picture, standing at a huge canvas.
    level: 9
    category: Art

  - text: In which city did the Bauhaus school open in 1919?
    options: [Weimar, Munich, Dessau, Berlin]
    answer: 1
    explanation: It moved twice before closing under Nazi pressure in 1933.
    level: 9
    category: Art

  - text: Who designed the dome of Florence Cathedral?
    options: [Bramante, Bernini, Brunelleschi, Palladio]
    answer: 3
    explanation: Trained as a goldsmith, he raised it without a supporting timber frame.
    level: 9
    category: Art

  - text: Which musician pioneered Afrobeat with the band Africa 70?
    options: [Hugh Masekela, Fela Kuti, Salif Keita, Youssou N'Dour]
    answer: 2
    explanation: Its rhythms owed much to his drummer, Tony Allen.
    level: 9
    category: Music

  - text: Which electronic instrument is played without being touched?
    options: [Stylophone, Mellotron, Clavinet, Theremin]
    answer: 4
    explanation: One hand controls the pitch and the other the volume, each near an antenna.
    level: 9
    category: Music

  - text: How many sharps are in the key signature of E major?
    options: [Three, Two, Four, Five]
    answer: 3
    explanation: They are F, C, G and D, and C sharp minor has the same set.
    level: 9
    category: Music

  - text: For which language did Sequoyah create a script?
    options: [Cherokee, Navajo, Mohawk, Lakota]
    answer: 1
    explanation: He could read no language when he began, and gave each syllable its own sign.
    level: 9
    category: Language

  - text: From which language do "tomato" and "avocado" originally come?
    options: [Quechua, Nahuatl, Guaraní, Taíno]
    answer: 2
    explanation: The language of the Aztecs also gave English "coyote" and "chilli".
    level: 9
    category: Language

  - text: What is the smallest group in which a shared birthday is more likely than not?
    options: [57, 92, 183, 23]
    answer: 4
    explanation: So small a group already contains 253 different pairs.
    level: 9
    category: Mathematics

  - text: Which city's seven bridges did Euler study?
    options: [Königsberg, Danzig, Basel, Prague]
    answer: 1
    explanation: He proved that no walk could cross each of them exactly once.
    level: 9
    category: Mathematics

  - text: Which part of the body is a valid target with all three Olympic fencing weapons?
    options: [The legs, The arms, The chest, The hands]
    answer: 3
    explanation: Only in épée does the whole body count, from mask to toe.
    level: 9
    category: Sport

  - text: What is the highest rank in professional sumo?
    options: [Komusubi, Ozeki, Sekiwake, Yokozuna]
    answer: 4
    explanation: The title is named after a ceremonial rope, and its holder can never be demoted.
    level: 9
    category: Sport

  - text: Which country has the exclave of Nakhchivan?
    options: [Georgia, Azerbaijan, Turkmenistan, Tajikistan]
    answer: 2
    explanation: It borders Armenia, Iran and, for a short stretch, Turkey.
    level: 10
    category: Geography

  - text: In which country does the Okavango River spread into an inland delta?
    options: [Zimbabwe, Mozambique, Botswana, Malawi]
    answer: 3
    explanation: Its flood arrives in the dry season, months after the rain fell in Angola.
    level: 10
    category: Geography

  - text: Which country defeated Italy at the Battle of Adwa in 1896?
    options: [Somalia, Libya, Tunisia, Ethiopia]
    answer: 4
    explanation: Emperor Menelik II and Empress Taytu both led troops to the battle.
    level: 10
    category: History

  - text: Which admiral led Ming China's treasure fleets to Africa?
    options: [Shi Lang, Zheng He, Qi Jiguang, Yu Dayou]
    answer: 2
    explanation: His seven voyages took place between 1405 and 1433.
    level: 10
    category: History

  - text: Who discovered the neutron?
    options: [James Chadwick, Ernest Rutherford, Enrico Fermi, J. J. Thomson]
    answer: 1
    explanation: The discovery of 1932 won him a Nobel Prize just three years later.
    level: 10
    category: Science

  - text: Which geological period came directly after the Devonian?
    options: [Silurian, Carboniferous, Ordovician, Permian]
    answer: 2
    explanation: Its name means "coal-bearing", after the remains of its swamp forests.
    level: 10
    category: Science

  - text: Which metal makes the blood of horseshoe crabs blue?
    options: [Zinc, Manganese, Cobalt, Copper]
    answer: 4
    explanation: It carries oxygen in a protein called haemocyanin.
    level: 10
    category: Nature

  - text: Which of these is the closest relative of the small, furry hyrax?
    options: [Manatee, Guinea pig, Rabbit, Marmot]
    answer: 1
    explanation: Elephants belong to the same branch of the mammal family tree.
    level: 10
    category: Nature

  - text: Who wrote The Master and Margarita?
    options: [Vladimir Nabokov, Boris Pasternak, Mikhail Bulgakov, Maxim Gorky]
    answer: 3
    explanation: It first appeared in print 26 years after his death.
    level: 10
    category: Literature

  - text: Which Egyptian novelist wrote the Cairo Trilogy?
    options: [Naguib Mahfouz, Tawfiq al-Hakim, Taha Hussein, Yusuf Idris]
    answer: 1
    explanation: Each of the three books is named after a street in the city.
    level: 10
    category: Literature

  - text: Which sculptor made the series Bird in Space?
    options: [Alberto Giacometti, Henry Moore, Constantin Brâncuși, Jean Arp]
    answer: 3
    explanation: American customs taxed one as a metal object until a court ruled that it was art.
    level: 10
    category: Art

  - text: Who made a famous woodcut of a rhinoceros in 1515?
    options: [Hieronymus Bosch, Lucas Cranach, Hans Holbein, Albrecht Dürer]
    answer: 4
    explanation: He never saw the animal, and worked from a letter and a sketch.
    level: 10
    category: Art

  - text: What is the title of Beethoven's only opera?
    options: [Oberon, Fidelio, Rienzi, Idomeneo]
    answer: 2
    explanation: He wrote four different overtures for it.
    level: 10
    category: Music

  - text: Which composer wrote the Bachianas Brasileiras?
    options: [Antônio Carlos Jobim, Alberto Ginastera, Heitor Villa-Lobos, Ernesto Nazareth]
    answer: 3
    explanation: The fifth is scored for a soprano and an ensemble of cellos.
    level: 10
    category: Music

  - text: Which of these languages belongs to the Semitic family?
    options: [Maltese, Albanian, Persian, Armenian]
    answer: 1
    explanation: It descends from the Arabic once spoken in Sicily and is written in Latin letters.
    level: 10
    category: Language

  - text: What is the dot over a lower-case i called?
    options: [A breve, A macron, A serif, A tittle]
    answer: 4
    explanation: Turkish treats i with the dot and i without it as two different letters.
    level: 10
    category: Language

  - text: What is the name of the vowel sound that begins "about"?
    options: [Eth, Schwa, Thorn, Yod]
    answer: 2
    explanation: Phoneticians write it as an upside-down e.
    level: 10
    category: Language

  - text: How many faces does an icosahedron have?
    options: [20, 12, 16, 24]
    answer: 1
    explanation: In the regular one, five equilateral triangles meet at each of the twelve corners.
    level: 10
    category: Mathematics

  - text: Whose conjecture says that every even number above 2 is the sum of two primes?
    options: [Legendre, Collatz, Riemann, Goldbach]
    answer: 4
    explanation: It grew out of letters he exchanged with Euler in 1742.
    level: 10
    category: Mathematics

  - text: Which number did Ramanujan note is the smallest that is a sum of two positive cubes in two ways?
    options: [4104, 6174, 1729, 1089]
    answer: 3
    explanation: It was the number of the taxi in which G. H. Hardy had come to visit him.
    level: 10
    category: Mathematics

  - text: Which event closes a decathlon?
    options: [Javelin, 1500 metres, Pole vault, 400 metres]
    answer: 2
    explanation: The ten events are spread over two days and open with the 100 metres.
    level: 10
    category: Sport

  - text: Who won the 1960 Olympic marathon running barefoot?
    options: [Abebe Bikila, Emil Zátopek, Kipchoge Keino, Mamo Wolde]
    answer: 1
    explanation: He won again four years later, this time in shoes.
    level: 10
    category: Sport

  - text: Which figure skating jump takes off facing forwards?
    options: [Lutz, Salchow, Flip, Axel]
    answer: 4
    explanation: Because it lands backwards, it needs an extra half turn.
    level: 10
    category: Sport

  - text: Which of these countries is landlocked and borders only landlocked countries?
    options: [Paraguay, Uzbekistan, Zambia, Mongolia]
    answer: 2
    explanation: Liechtenstein, between Switzerland and Austria, is in the same position.
    level: 11
    category: Geography

  - text: On which island does the city of Makassar stand?
    options: [Timor, Mindanao, Sulawesi, Borneo]
    answer: 3
    explanation: The island is made of four long peninsulas and was once called Celebes.
    level: 11
    category: Geography

  - text: What is the capital of Suriname?
    options: [Cayenne, Belmopan, Georgetown, Paramaribo]
    answer: 4
    explanation: Its old centre is built largely of wood, and so is its Catholic cathedral.
    level: 11
    category: Geography

  - text: Which treaty of 1494 divided newly reached lands between Spain and Portugal?
    options: [Tordesillas, Alcáçovas, Zaragoza, Utrecht]
    answer: 1
    explanation: Its line ran 370 leagues west of the Cape Verde islands.
    level: 11
    category: History

  - text: Which dynasty founded Baghdad as its capital in 762?
    options: [Fatimid, Abbasid, Seljuk, Umayyad]
    answer: 2
    explanation: The caliph al-Mansur laid it out as a circle and called it the City of Peace.
    level: 11
    category: History

  - text: Which battle of 1600 opened the way to the Tokugawa shogunate?
    options: [Nagashino, Dan-no-ura, Sekigahara, Okehazama]
    answer: 3
    explanation: The winner's family went on to rule Japan for over 250 years.
    level: 11
    category: History

  - text: Which is the lightest element that has no stable isotope?
    options: [Technetium, Polonium, Promethium, Radon]
    answer: 1
    explanation: Element 43 was identified in 1937, in metal foil from a cyclotron.
    level: 11
    category: Science

  - text: Whose limit gives the greatest mass of a stable white dwarf?
    options: [Roche, Chandrasekhar, Schwarzschild, Eddington]
    answer: 2
    explanation: It is about 1.4 times the mass of the Sun.
    level: 11
    category: Science

  - text: Which SI unit measures magnetic flux?
    options: [Siemens, Tesla, Henry, Weber]
    answer: 4
    explanation: A flux that changes by one of them each second induces one volt in a loop.
    level: 11
    category: Science

  - text: In which desert does the Welwitschia plant grow wild?
    options: [Atacama, Sonoran, Namib, Gobi]
    answer: 3
    explanation: It keeps the same two leaves growing for centuries.
    level: 11
    category: Nature

  - text: Which bird's chicks climb with claws on their wings?
    options: [Quetzal, Hoatzin, Shoebill, Kakapo]
    answer: 2
    explanation: The South American bird ferments leaves in its crop, rather as a cow does in its stomach.
    level: 11
    category: Nature

  - text: Who compiled the Finnish epic Kalevala?
    options: [Aleksis Kivi, Johan Runeberg, Elias Lönnrot, Mika Waltari]
    answer: 3
    explanation: He was a country doctor who collected the songs on journeys through Karelia.
    level: 11
    category: Literature

  - text: Who wrote the novel Pedro Páramo?
    options: [Juan Rulfo, Alejo Carpentier, Julio Cortázar, Carlos Fuentes]
    answer: 1
    explanation: Its narrator looks for his father in Comala, a town of ghosts.
    level: 11
    category: Literature

  - text: Who painted the Arnolfini Portrait of 1434?
    options: [Hans Memling, Robert Campin, Petrus Christus, Jan van Eyck]
    answer: 4
    explanation: He signed it on the wall above the mirror, with Latin words saying that he was there.
    level: 11
    category: Art

  - text: Which artist made the giant spider sculpture Maman?
    options: [Louise Nevelson, Niki de Saint Phalle, Barbara Hepworth, Louise Bourgeois]
    answer: 4
    explanation: It honours her mother, who repaired tapestries.
    level: 11
    category: Art

  - text: Which mode runs from E to E on the white keys?
    options: [Phrygian, Lydian, Mixolydian, Dorian]
    answer: 1
    explanation: Its opening semitone is a hallmark of flamenco.
    level: 11
    category: Music

  - text: Who composed the Quartet for the End of Time?
    options: [Francis Poulenc, Olivier Messiaen, Arthur Honegger, Darius Milhaud]
    answer: 2
    explanation: It was first played in 1941 in the prison camp where he was held.
    level: 11
    category: Music

  - text: What is writing called whose lines run alternately left to right and right to left?
    options: [Palimpsest, Chiasmus, Boustrophedon, Stoichedon]
    answer: 3
    explanation: The Greek word pictures an ox turning at the end of each furrow.
    level: 11
    category: Language

  - text: Which of the Canary Islands is famous for its whistled language, Silbo?
    options: [Fuerteventura, La Graciosa, La Gomera, Lanzarote]
    answer: 3
    explanation: It turns Spanish into whistles that carry across deep ravines.
    level: 11
    category: Language

  - text: What curve does a chain make when it hangs freely between two points?
    options: [Catenary, Hyperbola, Parabola, Cycloid]
    answer: 1
    explanation: Turned upside down, it is the ideal shape for an arch that carries only its own weight.
    level: 11
    category: Mathematics

  - text: Who was the first woman to win the Fields Medal?
    options: [Karen Uhlenbeck, Maryna Viazovska, Ingrid Daubechies, Maryam Mirzakhani]
    answer: 4
    explanation: She won it in 2014 for work on the geometry of curved surfaces.
    level: 11
    category: Mathematics

  - text: Who was the first official world chess champion?
    options: [Emanuel Lasker, Wilhelm Steinitz, Paul Morphy, Adolf Anderssen]
    answer: 2
    explanation: He beat Johannes Zukertort in 1886 in a match played in three American cities.
    level: 11
    category: Sport

  - text: Which town held the first Winter Olympic Games?
    options: [St. Moritz, Chamonix, Lake Placid, Innsbruck]
    answer: 2
    explanation: The sports week of 1924 was given that title only afterwards.
    level: 11
    category: Sport

  - text: Of which country is Cabinda an exclave?
    options: [Mozambique, Equatorial Guinea, Namibia, Angola]
    answer: 4
    explanation: A strip of the Democratic Republic of the Congo cuts it off from the rest.
    level: 12
    category: Geography

  - text: The Wakhan Corridor gives Afghanistan a border with which country?
    options: [China, Kazakhstan, Kyrgyzstan, Nepal]
    answer: 1
    explanation: It was drawn as a buffer between the Russian and British empires.
    level: 12
    category: Geography

  - text: Which queen of Palmyra took Egypt from Rome in AD 270?
    options: [Artemisia, Berenice, Zenobia, Tomyris]
    answer: 3
    explanation: The emperor Aurelian defeated her two years later.
    level: 12
    category: History

  - text: Which Korean admiral won the Battle of Myeongnyang in 1597?
    options: [Jang Bogo, Gwon Yul, Yi Sun-sin, Won Gyun]
    answer: 3
    explanation: With about a dozen ships, he used the strait's turning tide against a far larger fleet.
    level: 12
    category: History

  - text: Who found the link between the period and the brightness of Cepheid stars?
    options: [Williamina Fleming, Cecilia Payne, Annie Jump Cannon, Henrietta Leavitt]
    answer: 4
    explanation: Her rule let astronomers measure the distance to other galaxies.
    level: 12
    category: Science

  - text: In which country is the village after which terbium and erbium are named?
    options: [Finland, Sweden, Norway, Denmark]
    answer: 2
    explanation: Ytterby also gave its name to yttrium and ytterbium.
    level: 12
    category: Science

  - text: Which animals have a chewing organ called Aristotle's lantern?
    options: [Sea urchins, Cuttlefish, Barnacles, Lampreys]
    answer: 1
    explanation: Its five teeth sharpen themselves and can grind into rock.
    level: 12
    category: Nature

  - text: Off which country was a living coelacanth caught in 1938?
    options: [South Africa, Japan, Chile, Australia]
    answer: 1
    explanation: Its genus, Latimeria, honours the museum curator who saved the specimen.
    level: 12
    category: Nature

  - text: In which country was the Wollemi pine found growing wild in 1994?
    options: [Canada, China, Chile, Australia]
    answer: 4
    explanation: A park officer came upon it in a deep sandstone gorge, whose location was kept secret.
    level: 12
    category: Nature

  - text: Who wrote the Persian epic Shahnameh?
    options: [Rumi, Saadi, Ferdowsi, Hafez]
    answer: 3
    explanation: The "Book of Kings" runs to some 50,000 couplets and took about thirty years.
    level: 12
    category: Literature

  - text: Which French novelist wrote La Disparition without the letter e?
    options: [Boris Vian, Georges Perec, Raymond Queneau, Michel Butor]
    answer: 2
    explanation: Gilbert Adair kept the rule in his English translation, A Void.
    level: 12
    category: Literature

  - text: Who wrote the Sanskrit play Shakuntala?
    options: [Valmiki, Bhasa, Bhavabhuti, Kalidasa]
    answer: 4
    explanation: Its plot turns on a lost ring that is found inside a fish.
    level: 12
    category: Literature

  - text: What is a painting done wholly in shades of grey called?
    options: [Grisaille, Sgraffito, Sfumato, Gouache]
    answer: 1
    explanation: Flemish painters used it on the outside of altarpieces to imitate stone statues.
    level: 12
    category: Art

  - text: Which Swedish artist made the abstract series The Ten Largest in 1907?
    options: [Sigrid Hjertén, Hilma af Klint, Siri Derkert, Hanna Pauli]
    answer: 2
    explanation: Each of the ten is more than three metres tall, and they follow life from childhood to old age.
    level: 12
    category: Art

  - text: In which modern country were the ancient Nok terracottas made?
    options: [Sudan, Ghana, Nigeria, Senegal]
    answer: 3
    explanation: They are named after the village where tin miners dug some of them up.
    level: 12
    category: Art

  - text: How many strings does the traditional West African kora have?
    options: [13, 21, 33, 9]
    answer: 2
    explanation: They run in two rows over a large gourd covered with hide.
    level: 12
    category: Music

  - text: Who composed the opera L'Orfeo, first staged in 1607?
    options: [Claudio Monteverdi, Francesco Cavalli, Giulio Caccini, Jacopo Peri]
    answer: 1
    explanation: It was written for the court of Mantua and names some forty instruments.
    level: 12
    category: Music

  - text: Who deciphered the Linear B script in 1952?
    options: [Flinders Petrie, Henry Rawlinson, Arthur Evans, Michael Ventris]
    answer: 4
    explanation: An architect by training, he showed that it records an early form of Greek.
    level: 12
    category: Language

  - text: For which language did Mesrop Mashtots create an alphabet around AD 405?
    options: [Gothic, Syriac, Armenian, Coptic]
    answer: 3
    explanation: His 36 letters are all still in use, with a few added since.
    level: 12
    category: Language

  - text: Who proved in 1882 that pi is transcendental?
    options: [Lambert, Liouville, Hermite, Lindemann]
    answer: 4
    explanation: His proof showed that no one can square the circle with ruler and compass.
    level: 12
    category: Mathematics

  - text: The teenage Gauss showed that ruler and compass can draw a regular polygon of how many sides?
    options: [13, 17, 19, 7]
    answer: 2
    explanation: The discovery of 1796 helped him choose mathematics over languages.
    level: 12
    category: Mathematics

  - text: In which sport did Jahangir Khan go unbeaten from 1981 to 1986?
    options: [Table tennis, Badminton, Squash, Snooker]
    answer: 3
    explanation: Ross Norman ended the run in the final of the World Open.
    level: 12
    category: Sport

  - text: Which city held the equestrian events of the 1956 Melbourne Olympics?
    options: [Stockholm, Auckland, Helsinki, Dublin]
    answer: 1
    explanation: Australia's quarantine rules kept foreign horses out.
    level: 12
    category: Sport

  - text: Which strait separates Sumatra from Java?
    options: [Sunda, Lombok, Malacca, Karimata]
    answer: 1
    explanation: The volcano Krakatoa stands in it.
    level: 13
    category: Geography

  - text: Which country governs the remote Bouvet Island?
    options: [Australia, Norway, Chile, France]
    answer: 2
    explanation: Nobody lives there, and glaciers cover about nine tenths of it.
    level: 13
    category: Geography

  - text: Which treaty of 1689 fixed a border between Russia and Qing China?
    options: [Kulja, Kyakhta, Nerchinsk, Aigun]
    answer: 3
    explanation: Its authoritative text was in Latin, and Jesuits served as interpreters.
    level: 13
    category: History

  - text: Which state's army captured Timbuktu after the Battle of Tondibi in 1591?
    options: [Bornu, Portugal, Egypt, Morocco]
    answer: 4
    explanation: Its soldiers had carried firearms across the Sahara to attack the Songhai Empire.
    level: 13
    category: History

  - text: Who discovered the Earth's inner core in 1936?
    options: [Andrija Mohorovičić, Beno Gutenberg, Inge Lehmann, Richard Oldham]
    answer: 3
    explanation: The Danish seismologist found it in earthquake waves that arrived where none were expected.
    level: 13
    category: Science

  - text: From which plant did Tu Youyou obtain a drug against malaria?
    options: [Red cinchona, Sweet wormwood, Pacific yew, White willow]
    answer: 2
    explanation: A recipe some 1,600 years old gave her the idea of extracting it at a low temperature.
    level: 13
    category: Science

  - text: Which animals sense electric fields with the ampullae of Lorenzini?
    options: [Sharks, Squid, Dolphins, Platypuses]
    answer: 1
    explanation: The jelly-filled pores can detect a fish hidden under the sand.
    level: 13
    category: Nature

  - text: What is the hooked tip by which a chrysalis hangs called?
    options: [Spiracle, Osmeterium, Frenulum, Cremaster]
    answer: 4
    explanation: Its hooks catch in a pad of silk that the caterpillar spun beforehand.
    level: 13
    category: Nature

  - text: Who wrote the Vietnamese verse classic The Tale of Kieu?
    options: [Nguyen Trai, Doan Thi Diem, Ho Xuan Huong, Nguyen Du]
    answer: 4
    explanation: Its 3,254 lines alternate between six syllables and eight.
    level: 13
    category: Literature

  - text: Which Brazilian novelist had the dead Brás Cubas narrate his own memoirs?
    options: [Machado de Assis, José de Alencar, Jorge Amado, Graciliano Ramos]
    answer: 1
    explanation: The narrator dedicates the book to the first worm that gnawed him.
    level: 13
    category: Literature

  - text: Which Cremona-born artist painted her sisters in The Game of Chess?
    options: [Lavinia Fontana, Elisabetta Sirani, Sofonisba Anguissola, Artemisia Gentileschi]
    answer: 3
    explanation: She later spent many years at the court of Philip II of Spain.
    level: 13
    category: Art

  - text: What is the honeycomb-like vaulting of Islamic architecture called?
    options: [Mashrabiya, Muqarnas, Zellij, Mihrab]
    answer: 2
    explanation: One dome in the Alhambra is built of about five thousand of its little pieces.
    level: 13
    category: Art

  - text: What is the name for a major chord that ends a piece in a minor key?
    options: [Neapolitan sixth, Mannheim sigh, Picardy third, Landini cadence]
    answer: 3
    explanation: Bach ends most of the minor-key pieces in Book I of The Well-Tempered Clavier with one.
    level: 13
    category: Music

  - text: Which Estonian composer named his style "tintinnabuli"?
    options: [Veljo Tormis, Eduard Tubin, Heino Eller, Arvo Pärt]
    answer: 4
    explanation: The word comes from the Latin for little bells.
    level: 13
    category: Music

  - text: Which wood is the Armenian duduk traditionally made from?
    options: [Cedar, Apricot, Olive, Walnut]
    answer: 2
    explanation: Its soft, mournful tone comes from an unusually wide double reed.
    level: 13
    category: Music

  - text: Which script is used to write Dhivehi, the language of the Maldives?
    options: [Thaana, Baybayin, Tifinagh, Grantha]
    answer: 1
    explanation: It runs from right to left, and many of its letters began as numerals.
    level: 13
    category: Language

  - text: What is a word called that occurs only once in a body of texts?
    options: [Lectio difficilior, Nomen nudum, Hapax legomenon, Figura etymologica]
    answer: 3
    explanation: The Greek phrase means "said once", and such words can be very hard to translate.
    level: 13
    category: Language

  - text: Malagasy's closest relatives are spoken on which island?
    options: [Zanzibar, Borneo, Socotra, Sri Lanka]
    answer: 2
    explanation: Its ancestor was carried some 7,000 kilometres across the Indian Ocean.
    level: 13
    category: Language

  - text: Which number forms an amicable pair with 220?
    options: [248, 496, 264, 284]
    answer: 4
    explanation: The smaller divisors of 220 add up to 284, and those of 284 add up to 220.
    level: 13
    category: Mathematics

  - text: How many wallpaper groups, or kinds of repeating flat pattern, are there?
    options: [17, 14, 7, 32]
    answer: 1
    explanation: Evgraf Fedorov proved in 1891 that the list is complete.
    level: 13
    category: Mathematics

  - text: What is the greatest number of colours that a map drawn on a torus can need?
    options: [Eight, Five, Seven, Six]
    answer: 3
    explanation: This was proved in 1890, long before the answer for a flat map.
    level: 13
    category: Mathematics

  - text: Which city was first awarded the 1908 Olympic Games, before London took them on?
    options: [Berlin, Rome, Madrid, Vienna]
    answer: 2
    explanation: The city finally held the Games in 1960.
    level: 13
    category: Sport

  - text: What is the curved wicker glove used in jai alai called?
    options: [Fronton, Cancha, Pala, Cesta]
    answer: 4
    explanation: The game's name is Basque for "merry festival".
    level: 13
    category: Sport

  - text: Which natural channel links the Orinoco to the Amazon basin?
    options: [Casiquiare, Putumayo, Caroní, Essequibo]
    answer: 1
    explanation: Alexander von Humboldt travelled along it by canoe in 1800.
    level: 14
    category: Geography

  - text: Which two countries take turns, six months each, to govern Pheasant Island?
    options: [Belgium and the Netherlands, France and Spain, Sweden and Finland, Spain and Portugal]
    answer: 2
    explanation: A peace treaty was signed on the tiny river island in 1659.
    level: 14
    category: Geography

  - text: In which country is the ringed landform called the Richat Structure?
    options: [Algeria, Chad, Niger, Mauritania]
    answer: 4
    explanation: About 40 kilometres across, it is an eroded dome and not a meteorite crater.
    level: 14
    category: Geography

  - text: Which Sasanian king captured the Roman emperor Valerian?
    options: [Bahram I, Khosrow I, Shapur I, Ardashir I]
    answer: 3
    explanation: He had the scene carved into the cliff at Naqsh-e Rostam.
    level: 14
    category: History

  - text: Which Chola king sent a fleet against Srivijaya in 1025?
    options: [Rajendra I, Rajaraja I, Parantaka I, Kulottunga I]
    answer: 1
    explanation: He named his new capital in honour of an earlier expedition to the Ganges.
    level: 14
    category: History

  - text: Which Maya city did Pakal the Great rule for 68 years?
    options: [Palenque, Copán, Tikal, Calakmul]
    answer: 1
    explanation: His tomb was found in 1952, deep inside the Temple of the Inscriptions.
    level: 14
    category: History

  - text: Which moon of Neptune did Gerard Kuiper discover in 1949?
    options: [Larissa, Despina, Nereid, Proteus]
    answer: 3
    explanation: Its stretched orbit takes it about 360 days to complete.
    level: 14
    category: Science

  - text: Which isotope's decay did Chien-Shiung Wu use to show that parity is not conserved?
    options: [Sodium-22, Cobalt-60, Caesium-137, Strontium-90]
    answer: 2
    explanation: Her experiment showed that the weak force can tell left from right.
    level: 14
    category: Science

  - text: What is a bird's furcula better known as?
    options: [The breastbone, The gizzard, The voice box, The wishbone]
    answer: 4
    explanation: The name is Latin for "little fork", and Velociraptor had one too.
    level: 14
    category: Nature

  - text: To which family do the host plants of the parasite Rafflesia belong?
    options: [The gourd family, The pea family, The grape family, The fig family]
    answer: 3
    explanation: Rafflesia has no leaves or roots, yet its flower can be a metre across.
    level: 14
    category: Nature

  - text: Under which of his invented names did Fernando Pessoa write The Keeper of Sheep?
    options: [Álvaro de Campos, Alberto Caeiro, Ricardo Reis, Bernardo Soares]
    answer: 2
    explanation: Pessoa gave his "heteronyms" their own biographies, styles and even horoscopes.
    level: 14
    category: Literature

  - text: Who wrote the Georgian epic The Knight in the Panther's Skin?
    options: [Akaki Tsereteli, Vazha-Pshavela, Ilia Chavchavadze, Shota Rustaveli]
    answer: 4
    explanation: He dedicated it to Queen Tamar, who reigned around 1200.
    level: 14
    category: Literature

  - text: Which Chinese artist painted Dwelling in the Fuchun Mountains around 1350?
    options: [Huang Gongwang, Ni Zan, Wang Meng, Zhao Mengfu]
    answer: 1
    explanation: A fire three centuries later left the scroll in two pieces.
    level: 14
    category: Art

  - text: Who painted the Isenheim Altarpiece?
    options: [Hans Baldung, Matthias Grünewald, Martin Schongauer, Albrecht Altdorfer]
    answer: 2
    explanation: It was made for a monastery hospital that cared for people with skin diseases.
    level: 14
    category: Art

  - text: For how many voices is Thomas Tallis's motet Spem in alium written?
    options: [24, 48, 40, 32]
    answer: 3
    explanation: The singers are divided into eight choirs of five.
    level: 14
    category: Music

  - text: Which opera by Daniel Auber is linked to the start of the Belgian Revolution?
    options: [Le cheval de bronze, La part du diable, Le domino noir, La muette de Portici]
    answer: 4
    explanation: Its title role is performed by a dancer, who never sings a note.
    level: 14
    category: Music

  - text: Which language of northern Pakistan has no proven relatives?
    options: [Burushaski, Balti, Shina, Khowar]
    answer: 1
    explanation: It is spoken in the Hunza, Nagar and Yasin valleys.
    level: 14
    category: Language

  - text: Which West African script did Solomana Kanté invent in 1949?
    options: [N'Ko, Adlam, Vai, Bamum]
    answer: 1
    explanation: Its name means "I say" in the Manding languages.
    level: 14
    category: Language

  - text: What is the smallest Carmichael number?
    options: [1105, 341, 561, 645]
    answer: 3
    explanation: It is 3 x 11 x 17, yet it passes Fermat's test for primes in every base coprime to it.
    level: 14
    category: Mathematics

  - text: Which of Hilbert's problems did Yuri Matiyasevich settle in 1970?
    options: [The third, The seventeenth, The seventh, The tenth]
    answer: 4
    explanation: He completed the proof that no algorithm can tell which Diophantine equations have solutions.
    level: 14
    category: Mathematics

  - text: Which American won Olympic gold in both boxing and bobsleigh?
    options: [Frankie Genaro, Eddie Eagan, Jackie Fields, Billy Fiske]
    answer: 2
    explanation: He won in the ring in 1920 and on the ice in 1932.
    level: 14
    category: Sport

  - text: In which event did Al Oerter win four Olympic titles in a row?
    options: [Discus, Hammer, Shot put, Javelin]
    answer: 1
    explanation: He set an Olympic record each time, from 1956 to 1968.
    level: 14
    category: Sport

  - text: Which country won the first men's basketball world championship, in 1950?
    options: [Chile, Argentina, Yugoslavia, Brazil]
    answer: 2
    explanation: The hosts beat the United States in the deciding game at Luna Park.
    level: 14
    category: Sport

  - text: Which Omani exclave has a piece of the United Arab Emirates inside it?
    options: [Mahout, Musandam, Madha, Masirah]
    answer: 3
    explanation: The village of Nahwa, within it, belongs to the emirate of Sharjah.
    level: 15
    category: Geography

  - text: Which lake fills a meteorite crater in Ghana?
    options: [Faguibine, Retba, Nyos, Bosumtwi]
    answer: 4
    explanation: The crater is about a million years old, and the lake is sacred to the Asante.
    level: 15
    category: Geography

  - text: Which king made a famous peace treaty with Ramesses II in about 1259 BC?
    options: [Muwatalli II, Hattusili III, Suppiluliuma I, Tudhaliya IV]
    answer: 2
    explanation: Both sides' versions survive, one on clay tablets and one on temple walls.
    level: 15
    category: History

  - text: Which king of Aksum adopted Christianity in the fourth century?
    options: [Kaleb, Endubis, Armah, Ezana]
    answer: 4
    explanation: On his coins, the cross replaced the disc and crescent.
    level: 15
    category: History

  - text: At which site in Gabon did natural nuclear reactors once run?
    options: [Arlit, Shinkolobwe, Oklo, Rössing]
    answer: 3
    explanation: They worked about two billion years ago, when uranium was richer in its fissile isotope.
    level: 15
    category: Science

  - text: Which element did Ida Tacke, Walter Noddack and Otto Berg discover?
    options: [Rhenium, Hafnium, Lutetium, Francium]
    answer: 1
    explanation: They reported it in 1925 and named it after a river.
    level: 15
    category: Science

  - text: Dan Shechtman discovered quasicrystals in an alloy of manganese and which other metal?
    options: [Aluminium, Titanium, Nickel, Zirconium]
    answer: 1
    explanation: The pattern he saw in 1982 had a tenfold symmetry thought impossible in a crystal.
    level: 15
    category: Science

  - text: What is the tuft of threads that anchors a mussel called?
    options: [Operculum, Radula, Umbo, Byssus]
    answer: 4
    explanation: The threads of its relative, the noble pen shell, were once woven into "sea silk".
    level: 15
    category: Nature

  - text: On which animals does the tiny creature Symbion pandora live?
    options: [Turtles, Starfish, Lobsters, Sponges]
    answer: 3
    explanation: It clings to their mouthparts and was described only in 1995.
    level: 15
    category: Nature

  - text: Who wrote the Persian novel The Blind Owl?
    options: [Bozorg Alavi, Sadegh Hedayat, Simin Daneshvar, Sadeq Chubak]
    answer: 2
    explanation: He first issued it in Bombay, in a few dozen duplicated copies.
    level: 15
    category: Literature

  - text: In which language did Thomas Mofolo write his novel Chaka?
    options: [Sesotho, Setswana, Zulu, Xhosa]
    answer: 1
    explanation: It was published in 1925 by a mission press at Morija.
    level: 15
    category: Literature

  - text: Which Japanese poet wrote the Tosa Diary in the voice of a woman?
    options: [Kamo no Chōmei, Ariwara no Narihira, Ki no Tsurayuki, Fujiwara no Teika]
    answer: 3
    explanation: It tells of a 55-day journey home to Kyoto in the 930s.
    level: 15
    category: Literature

  - text: Which Mughal painter was famed above all for his birds, animals and flowers?
    options: [Govardhan, Bichitr, Basawan, Mansur]
    answer: 4
    explanation: He painted a turkey and a zebra that had been brought to Jahangir's court.
    level: 15
    category: Art

  - text: Who signed the Vatican's black-figure amphora of Achilles and Ajax at a board game?
    options: [Exekias, Euphronios, Kleitias, Douris]
    answer: 1
    explanation: Words beside their mouths show the heroes calling "four" and "three".
    level: 15
    category: Art

  - text: Which composer wrote some fifty Studies for Player Piano while living in Mexico?
    options: [Harry Partch, Henry Cowell, Silvestre Revueltas, Conlon Nancarrow]
    answer: 4
    explanation: He punched the rolls himself to get rhythms too intricate for human hands.
    level: 15
    category: Music

  - text: Which composer wrote the palindromic song Ma fin est mon commencement?
    options: [Philippe de Vitry, Guillaume de Machaut, Guillaume Du Fay, Johannes Ockeghem]
    answer: 2
    explanation: One voice sings another's line backwards, just as the words describe.
    level: 15
    category: Music

  - text: Which ancient language did Bedřich Hrozný show to be Indo-European in 1915?
    options: [Tocharian, Phrygian, Hittite, Lydian]
    answer: 3
    explanation: His key was a sentence about eating bread and drinking water.
    level: 15
    category: Language

  - text: Which extinct Caucasian language is famed for having some 80 consonants and only two or three vowels?
    options: [Laz, Udi, Ubykh, Svan]
    answer: 3
    explanation: Its last fluent speaker, Tevfik Esenç, died in Turkey in 1992.
    level: 15
    category: Language

  - text: How many convex regular polytopes are there in four dimensions?
    options: [Six, Nine, Three, Five]
    answer: 1
    explanation: In every higher dimension there are only three.
    level: 15
    category: Mathematics

  - text: What is the largest Heegner number?
    options: [67, 137, 193, 163]
    answer: 4
    explanation: It is why e to the power of pi times the square root of 163 is very nearly a whole number.
    level: 15
    category: Mathematics

  - text: Who won the first Tour de France, in 1903?
    options: [Henri Cornet, Maurice Garin, Octave Lapize, Lucien Petit-Breton]
    answer: 2
    explanation: The former chimney sweep won the six-stage race by almost three hours.
    level: 15
    category: Sport

  - text: Who was the first woman to win an individual Olympic event, in 1900?
    options: [Charlotte Cooper, Margaret Abbott, Madge Syers, Lottie Dod]
    answer: 1
    explanation: She won the tennis singles, and was also Wimbledon champion five times.
    level: 15
    category: Sport
