# General knowledge, written for Parlor by a language model.
name: general
shuffle: true
questions:
  - text: Which is the largest ocean on Earth?
    options: [Arctic, Indian, Atlantic, Pacific]
    answer: 4
    explanation: It covers more of the planet than all the land put together.
    level: 1
    category: Geography

  - text: What were the kings of ancient Egypt called?
    options: [Pharaohs, Sultans, Shoguns, Tsars]
    answer: 1
    explanation: The title comes from Egyptian words meaning "great house".
    level: 1
    category: History

  - text: What does water become when it freezes?
    options: [Steam, Salt, Ice, Sand]
    answer: 3
    explanation: Water expands as it freezes, which is why ice floats.
    level: 1
    category: Science

  - text: Which animal has a long trunk?
    options: [Lion, Elephant, Hippopotamus, Zebra]
    answer: 2
    explanation: The trunk is the nose and upper lip joined together, and has no bones in it.
    level: 1
    category: Nature

  - text: Which part of Pinocchio grows when he tells a lie?
    options: [His feet, His ears, His nose, His hair]
    answer: 3
    explanation: Carlo Collodi first told the story in instalments in an Italian paper for children.
    level: 2
    category: Literature

  - text: What is the Japanese art of folding paper called?
    options: [Karaoke, Origami, Bonsai, Ikebana]
    answer: 2
    explanation: By tradition, folding a thousand paper cranes earns you a wish.
    level: 2
    category: Art

  - text: How many strings does a standard guitar have?
    options: [Six, Ten, Three, Eight]
    answer: 1
    explanation: The lowest and the highest are both tuned to E, two octaves apart.
    level: 2
    category: Music

  - text: Which language gave us the greeting "bonjour"?
    options: [Italian, German, Swedish, French]
    answer: 4
    explanation: Word for word, it means "good day".
    level: 2
    category: Language

  - text: Which European country is shaped like a boot?
    options: [Poland, Italy, Spain, Ireland]
    answer: 2
    explanation: The region of Calabria is the toe, and Apulia holds the heel.
    level: 3
    category: Geography

  - text: Who was the first person to walk on the Moon?
    options: [Michael Collins, Buzz Aldrin, John Glenn, Neil Armstrong]
    answer: 4
    explanation: He stepped down from the lander Eagle in July 1969.
    level: 3
    category: History

  - text: How many degrees are there in a right angle?
    options: [90, 180, 45, 60]
    answer: 1
    explanation: Builders can mark one out with a triangle whose sides measure 3, 4 and 5.
    level: 3
    category: Mathematics

  - text: In which sport do players hit a shuttlecock?
    options: [Table tennis, Squash, Badminton, Lacrosse]
    answer: 3
    explanation: A feathered shuttlecock is made with sixteen feathers.
    level: 3
    category: Sport

  - text: Which gas makes up most of the air we breathe?
    options: [Carbon dioxide, Hydrogen, Nitrogen, Oxygen]
    answer: 3
    explanation: It is about 78 per cent of dry air, against 21 per cent for oxygen.
    level: 4
    category: Science

  - text: Which tree's leaves are the koala's main food?
    options: [Eucalyptus, Acacia, Willow, Maple]
    answer: 1
    explanation: The leaves give so little energy that koalas rest for most of the day.
    level: 4
    category: Nature

  - text: In which London street does Sherlock Holmes live?
    options: [Downing Street, Baker Street, Oxford Street, Fleet Street]
    answer: 2
    explanation: His number, 221B, did not exist when the first stories were written.
    level: 4
    category: Literature

  - text: Who painted The Starry Night in 1889?
    options: [Edgar Degas, Paul Gauguin, Paul Cézanne, Vincent van Gogh]
    answer: 4
    explanation: He painted it while staying at Saint-Rémy in the south of France.
    level: 4
    category: Art

  - text: Who composed the violin concertos known as The Four Seasons?
    options: [Vivaldi, Handel, Verdi, Paganini]
    answer: 1
    explanation: Each concerto was published with a sonnet describing its scenes.
    level: 5
    category: Music

  - text: What is a word that reads the same backwards as forwards?
    options: [An anagram, An acronym, A homophone, A palindrome]
    answer: 4
    explanation: '"Level", "kayak" and "rotator" are all examples.'
    level: 5
    category: Language

  - text: Which of these is a prime number?
    options: [27, 21, 29, 33]
    answer: 3
    explanation: The others can all be divided by three.
    level: 5
    category: Mathematics

  - text: Which martial art did Jigoro Kano found in 1882?
    options: [Karate, Judo, Taekwondo, Aikido]
    answer: 2
    explanation: Its name means "the gentle way".
    level: 5
    category: Sport

  - text: Which strait runs through Istanbul?
    options: [The Bosporus, The Strait of Otranto, The Dardanelles, The Kerch Strait]
    answer: 1
    explanation: It links the Black Sea to the Sea of Marmara and parts Europe from Asia.
    level: 6
    category: Geography

  - text: Which people built Machu Picchu?
    options: [The Maya, The Inca, The Aztecs, The Olmecs]
    answer: 2
    explanation: Its finest walls are cut so exactly that they stand without mortar.
    level: 6
    category: History

  - text: Which element has the chemical symbol K?
    options: [Calcium, Krypton, Potassium, Cobalt]
    answer: 3
    explanation: The letter stands for kalium, a name related to the word "alkali".
    level: 6
    category: Science

  - text: How many hearts does an octopus have?
    options: [One, Eight, Two, Three]
    answer: 4
    explanation: Two pump blood through the gills, and the third sends it round the body.
    level: 6
    category: Nature

  - text: Who wrote One Hundred Years of Solitude?
    options: [Mario Vargas Llosa, Jorge Luis Borges, Gabriel García Márquez, Isabel Allende]
    answer: 3
    explanation: It follows seven generations of the Buendía family in the town of Macondo.
    level: 7
    category: Literature

  - text: Which artist made the print The Great Wave off Kanagawa?
    options: [Hiroshige, Sharaku, Utamaro, Hokusai]
    answer: 4
    explanation: It belongs to a series of views of Mount Fuji, which appears small in the distance.
    level: 7
    category: Art

  - text: Which instrument usually sounds the note to which an orchestra tunes?
    options: [Trumpet, Oboe, Flute, Cello]
    answer: 2
    explanation: The note is an A, which every orchestral string instrument has as an open string.
    level: 7
    category: Music

  - text: Which language is written in the Hangul alphabet?
    options: [Korean, Tibetan, Thai, Vietnamese]
    answer: 1
    explanation: King Sejong introduced it in the 1440s so that ordinary people could read and write.
    level: 7
    category: Language

  - text: At which capital city do the Blue Nile and the White Nile meet?
    options: [Khartoum, Addis Ababa, Kampala, Cairo]
    answer: 1
    explanation: The Blue Nile comes from Ethiopia and brings most of the water.
    level: 8
    category: Geography

  - text: Which empire did Mansa Musa rule?
    options: [Aksum, Mali, Benin, Songhai]
    answer: 2
    explanation: His pilgrimage to Mecca in 1324 became famous for the gold he gave away in Cairo.
    level: 8
    category: History

  - text: What do the interior angles of a pentagon add up to?
    options: [450 degrees, 360 degrees, 720 degrees, 540 degrees]
    answer: 4
    explanation: Any pentagon can be cut into three triangles, each giving 180 degrees.
    level: 8
    category: Mathematics

  - text: Which country won the first men's FIFA World Cup, in 1930?
    options: [Argentina, Italy, Uruguay, Brazil]
    answer: 3
    explanation: The hosts beat Argentina 4-2 in the final.
    level: 8
    category: Sport

  - text: Which element was detected in the Sun before it was found on Earth?
    options: [Helium, Hydrogen, Neon, Argon]
    answer: 1
    explanation: It showed itself in 1868 as an unexplained yellow line in the Sun's spectrum.
    level: 9
    category: Science

  - text: Which animal is the okapi's closest living relative?
    options: [Tapir, Zebra, Camel, Giraffe]
    answer: 4
    explanation: The okapi lives in the Congo rainforest and can clean its ears with its tongue.
    level: 9
    category: Nature

  - text: Who wrote The Tale of Genji?
    options: [Ono no Komachi, Murasaki Shikibu, Sei Shōnagon, Matsuo Bashō]
    answer: 2
    explanation: She was a lady-in-waiting at the Japanese court about a thousand years ago.
    level: 9
    category: Literature

  - text: Who painted Las Meninas in 1656?
    options: [Murillo, Zurbarán, Velázquez, El Greco]
    answer: 3
    explanation: He put himself in the picture, standing at a huge canvas.
    level: 9
    category: Art

  - text: What is the title of Beethoven's only opera?
    options: [Fidelio, Oberon, Rienzi, Idomeneo]
    answer: 1
    explanation: He wrote four different overtures for it.
    level: 10
    category: Music

  - text: Which of these languages belongs to the Semitic family?
    options: [Persian, Albanian, Armenian, Maltese]
    answer: 4
    explanation: It descends from the Arabic once spoken in Sicily and is written in Latin letters.
    level: 10
    category: Language

  - text: How many faces does an icosahedron have?
    options: [12, 16, 20, 24]
    answer: 3
    explanation: In the regular one, five equilateral triangles meet at each of the twelve corners.
    level: 10
    category: Mathematics

  - text: Which event closes a decathlon?
    options: [400 metres, 1500 metres, Javelin, Pole vault]
    answer: 2
    explanation: The ten events are spread over two days and open with the 100 metres.
    level: 10
    category: Sport

  - text: Which of these countries is landlocked and borders only landlocked countries?
    options: [Zambia, Paraguay, Mongolia, Uzbekistan]
    answer: 4
    explanation: Liechtenstein, between Switzerland and Austria, is in the same position.
    level: 11
    category: Geography

  - text: Which treaty of 1494 divided newly reached lands between Spain and Portugal?
    options: [Tordesillas, Alcáçovas, Utrecht, Zaragoza]
    answer: 1
    explanation: Its line ran 370 leagues west of the Cape Verde islands.
    level: 11
    category: History

  - text: Which is the lightest element that has no stable isotope?
    options: [Polonium, Radon, Technetium, Promethium]
    answer: 3
    explanation: Element 43 was identified in 1937, in metal foil from a cyclotron.
    level: 11
    category: Science

  - text: In which desert does the Welwitschia plant grow wild?
    options: [Sonoran, Namib, Atacama, Gobi]
    answer: 2
    explanation: It keeps the same two leaves growing for centuries.
    level: 11
    category: Nature

  - text: Who wrote the Persian epic Shahnameh?
    options: [Rumi, Hafez, Saadi, Ferdowsi]
    answer: 4
    explanation: The "Book of Kings" runs to some 50,000 couplets and took about thirty years.
    level: 12
    category: Literature

  - text: What is a painting done wholly in shades of grey called?
    options: [Sfumato, Grisaille, Gouache, Sgraffito]
    answer: 2
    explanation: Flemish painters used it on the outside of altarpieces to imitate stone statues.
    level: 12
    category: Art

  - text: How many strings does the traditional West African kora have?
    options: [21, 13, 33, 9]
    answer: 1
    explanation: They run in two rows over a large gourd covered with hide.
    level: 12
    category: Music

  - text: Who deciphered the Linear B script in 1952?
    options: [Flinders Petrie, Henry Rawlinson, Michael Ventris, Arthur Evans]
    answer: 3
    explanation: An architect by training, he showed that it records an early form of Greek.
    level: 12
    category: Language

  - text: Which strait separates Sumatra from Java?
    options: [Sunda, Lombok, Karimata, Makassar]
    answer: 1
    explanation: The volcano Krakatoa stands in it.
    level: 13
    category: Geography

  - text: Which treaty of 1689 fixed a border between Russia and Qing China?
    options: [Kyakhta, Kulja, Aigun, Nerchinsk]
    answer: 4
    explanation: Its authoritative text was in Latin, and Jesuits served as interpreters.
    level: 13
    category: History

  - text: Which number forms an amicable pair with 220?
    options: [264, 496, 284, 248]
    answer: 3
    explanation: Each is the sum of the other's divisors, leaving out the number itself.
    level: 13
    category: Mathematics

  - text: Which city was first awarded the 1908 Olympic Games, before London took them on?
    options: [Berlin, Rome, Madrid, Vienna]
    answer: 2
    explanation: The city finally held the Games in 1960.
    level: 13
    category: Sport

  - text: Which moon of Neptune did Gerard Kuiper discover in 1949?
    options: [Despina, Larissa, Proteus, Nereid]
    answer: 4
    explanation: Its stretched orbit takes it about 360 days to complete.
    level: 14
    category: Science

  - text: What is a bird's furcula better known as?
    options: [The wishbone, The breastbone, The gizzard, The voice box]
    answer: 1
    explanation: The name is Latin for "little fork", and Velociraptor had one too.
    level: 14
    category: Nature

  - text: Under which of his invented names did Fernando Pessoa write The Keeper of Sheep?
    options: [Ricardo Reis, Alberto Caeiro, Álvaro de Campos, Bernardo Soares]
    answer: 2
    explanation: Pessoa gave his "heteronyms" their own biographies, styles and even horoscopes.
    level: 14
    category: Literature

  - text: Which Chinese artist painted Dwelling in the Fuchun Mountains around 1350?
    options: [Ni Zan, Wang Meng, Huang Gongwang, Zhao Mengfu]
    answer: 3
    explanation: A fire three centuries later left the scroll in two pieces.
    level: 14
    category: Art

  - text: Which composer wrote some fifty Studies for Player Piano while living in Mexico?
    options: [Silvestre Revueltas, Harry Partch, Conlon Nancarrow, Henry Cowell]
    answer: 3
    explanation: He punched the rolls himself to get rhythms too intricate for human hands.
    level: 15
    category: Music

  - text: Which ancient language did Bedřich Hrozný show to be Indo-European in 1915?
    options: [Tocharian, Phrygian, Lydian, Hittite]
    answer: 4
    explanation: His key was a sentence about eating bread and drinking water.
    level: 15
    category: Language

  - text: How many convex regular polytopes are there in four dimensions?
    options: [Five, Six, Three, Nine]
    answer: 2
    explanation: In every higher dimension there are only three.
    level: 15
    category: Mathematics

  - text: Who won the first Tour de France, in 1903?
    options: [Maurice Garin, Henri Cornet, Lucien Petit-Breton, Octave Lapize]
    answer: 1
    explanation: The former chimney sweep won the six-stage race by almost three hours.
    level: 15
    category: Sport
