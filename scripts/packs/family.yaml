# Film, food, animals and sport for children and grown-ups together, written for Parlor by a language model.
name: family
shuffle: true
questions:
  - text: What kind of animal is Disney's Simba?
    options: [A lion, A warthog, A zebra, A hyena]
    answer: 1
    explanation: His name is simply the Swahili word for lion.
    level: 1
    category: Film

  - text: What is Olaf in Frozen?
    options: [A troll, A reindeer, A prince, A snowman]
    answer: 4
    explanation: He dreams of summer, without knowing what heat would do to him.
    level: 1
    category: Film

  - text: What grows longer when Pinocchio tells a lie?
    options: [His feet, His hair, His ears, His nose]
    answer: 4
    explanation: The wooden boy comes from an Italian book by Carlo Collodi.
    level: 1
    category: Film

  - text: What colour is Shrek?
    options: [Purple, Blue, Green, Orange]
    answer: 3
    explanation: The ogre only wants to be left in peace in his swamp.
    level: 1
    category: Film

  - text: What does Cinderella leave behind at the ball?
    options: [A gold ring, A glass slipper, A silk glove, A silver crown]
    answer: 2
    explanation: The prince has it tried on all over the kingdom.
    level: 1
    category: Film

  - text: How many dwarfs does Snow White meet?
    options: [Three, Seven, Twelve, Five]
    answer: 2
    explanation: In the Disney film, Dopey is the only one with no beard.
    level: 1
    category: Film

  - text: Which fruit is long and yellow, and is peeled before it is eaten?
    options: [Cherry, Banana, Plum, Grape]
    answer: 2
    explanation: It grows in bunches, with its tip pointing upwards.
    level: 1
    category: Food

  - text: Which insects make the honey that we spread on toast?
    options: [Beetles, Moths, Bees, Flies]
    answer: 3
    explanation: They make it from the nectar of flowers.
    level: 1
    category: Food

  - text: What is cheddar cheese made from?
    options: [Potatoes, Flour, Milk, Eggs]
    answer: 3
    explanation: The milk is curdled, and the curds are pressed.
    level: 1
    category: Food

  - text: Which vegetable can make you cry when you chop it?
    options: [Onion, Carrot, Cucumber, Potato]
    answer: 1
    explanation: Cutting it lets out a vapour that stings the eyes.
    level: 1
    category: Food

  - text: What is the yellow part of an egg called?
    options: [The yolk, The shell, The pip, The core]
    answer: 1
    explanation: Its colour depends on what the hen has eaten.
    level: 1
    category: Food

  - text: Which animal has a trunk?
    options: [Giraffe, Tiger, Hippo, Elephant]
    answer: 4
    explanation: The trunk is its nose and upper lip in one.
    level: 1
    category: Animals

  - text: What is a baby cat called?
    options: [A calf, A lamb, A kitten, A puppy]
    answer: 3
    explanation: Kittens are born with their eyes closed.
    level: 1
    category: Animals

  - text: Which of these can a caterpillar turn into?
    options: [A butterfly, A worm, A spider, A snail]
    answer: 1
    explanation: The change happens inside a chrysalis.
    level: 1
    category: Animals

  - text: Which animal has black and white stripes?
    options: [Zebra, Lion, Camel, Moose]
    answer: 1
    explanation: No two zebras have quite the same pattern.
    level: 1
    category: Animals

  - text: How many legs does a spider have?
    options: [Eight, Six, Four, Ten]
    answer: 1
    explanation: That is two more than an insect has.
    level: 1
    category: Animals

  - text: Which farm animal is sheared for its wool?
    options: [Goose, Cow, Sheep, Pig]
    answer: 3
    explanation: The whole coat is called a fleece.
    level: 1
    category: Animals

  - text: In which sport do players kick a ball past a goalkeeper?
    options: [Basketball, Tennis, Golf, Football]
    answer: 4
    explanation: In some countries it is called soccer.
    level: 1
    category: Sport

  - text: What do tennis players hit the ball with?
    options: [A mallet, A cue, A racket, A club]
    answer: 3
    explanation: Its strings stretch and spring back at each hit.
    level: 1
    category: Sport

  - text: Which medal goes to the winner of an Olympic event?
    options: [Silver, Gold, Iron, Bronze]
    answer: 2
    explanation: Silver is for second place, and bronze for third.
    level: 1
    category: Sport

  - text: In which sport is the ball thrown through a high hoop?
    options: [Rugby, Hockey, Cricket, Basketball]
    answer: 4
    explanation: The first hoops were peach baskets.
    level: 1
    category: Sport

  - text: Which of these sports is done on snow?
    options: [Surfing, Skiing, Diving, Rowing]
    answer: 2
    explanation: Skis spread your weight, so that you do not sink.
    level: 1
    category: Sport

  - text: What kind of fish is Nemo?
    options: [A shark, A clownfish, A swordfish, A goldfish]
    answer: 2
    explanation: Real ones shelter among the stinging arms of sea anemones.
    level: 2
    category: Film

  - text: What is the name of the cowboy in Toy Story?
    options: [Buzz, Rex, Hamm, Woody]
    answer: 4
    explanation: He has a string in his back that makes him talk.
    level: 2
    category: Film

  - text: Who lives inside Aladdin's lamp?
    options: [A fairy, A dragon, A genie, A mouse]
    answer: 3
    explanation: In the Disney film he grants three wishes.
    level: 2
    category: Film

  - text: What does Dumbo use to fly?
    options: [His ears, A carpet, His tail, A balloon]
    answer: 1
    explanation: He thinks at first that a magic feather does it.
    level: 2
    category: Film

  - text: Which school does Harry Potter go to?
    options: [Neverland, Narnia, Camelot, Hogwarts]
    answer: 4
    explanation: The train to it leaves from King's Cross station.
    level: 2
    category: Film

  - text: What is Winnie the Pooh's favourite food?
    options: [Thistles, Acorns, Honey, Carrots]
    answer: 3
    explanation: He once eats so much that he sticks in Rabbit's doorway.
    level: 2
    category: Film

  - text: Which fruit is dried to make raisins?
    options: [Apples, Grapes, Figs, Cherries]
    answer: 2
    explanation: Drying takes out the water and leaves the sugar.
    level: 2
    category: Food

  - text: Which country does spaghetti come from?
    options: [Italy, Mexico, Sweden, India]
    answer: 1
    explanation: The name means "little strings".
    level: 2
    category: Food

  - text: What is the main ingredient of ordinary ketchup?
    options: [Strawberries, Tomatoes, Beetroot, Red peppers]
    answer: 2
    explanation: Vinegar and sugar give it its sweet and sour taste.
    level: 2
    category: Food

  - text: What is heated to make popcorn?
    options: [Grains of rice, Peanuts, Maize kernels, Dried peas]
    answer: 3
    explanation: Water inside each one turns to steam and bursts it.
    level: 2
    category: Food

  - text: Which vegetable are French fries cut from?
    options: [Potato, Turnip, Pumpkin, Parsnip]
    answer: 1
    explanation: In Britain, thick ones are called chips.
    level: 2
    category: Food

  - text: Which is the tallest living animal?
    options: [Camel, Ostrich, Elephant, Giraffe]
    answer: 4
    explanation: Even a newborn is about as tall as a grown man.
    level: 2
    category: Animals

  - text: Where does a mother kangaroo carry her baby?
    options: [In her mouth, On her back, On her tail, In a pouch]
    answer: 4
    explanation: The baby is about the size of a bean when it climbs in.
    level: 2
    category: Animals

  - text: What does a giant panda mostly eat?
    options: [Ants, Bamboo, Fish, Bananas]
    answer: 2
    explanation: It spends about half of every day eating.
    level: 2
    category: Animals

  - text: What is a young frog called while it has a tail and no legs?
    options: [A cub, A grub, A tadpole, A chick]
    answer: 3
    explanation: It breathes with gills until its lungs have grown.
    level: 2
    category: Animals

  - text: Which of these birds cannot fly?
    options: [Swallow, Penguin, Robin, Eagle]
    answer: 2
    explanation: Its wings work as flippers under water.
    level: 2
    category: Animals

  - text: How many arms does an octopus have?
    options: [Eight, Six, Twelve, Five]
    answer: 1
    explanation: Each is lined with suckers that can taste.
    level: 2
    category: Animals

  - text: How many rings are on the Olympic flag?
    options: [Five, Four, Three, Seven]
    answer: 1
    explanation: They are blue, yellow, black, green and red.
    level: 2
    category: Sport

  - text: Which card sends a footballer straight off the pitch?
    options: [White, Blue, Green, Red]
    answer: 4
    explanation: The idea for the cards came from traffic lights.
    level: 2
    category: Sport

  - text: In which sport do players use clubs to hit a small ball into a hole?
    options: [Squash, Baseball, Golf, Volleyball]
    answer: 3
    explanation: The player with the fewest strokes wins.
    level: 2
    category: Sport

  - text: What do riders ride in the Tour de France?
    options: [Bicycles, Skateboards, Horses, Motorbikes]
    answer: 1
    explanation: The race was first held in 1903.
    level: 2
    category: Sport

  - text: Which of these is a swimming stroke?
    options: [Dragonfly, Grasshopper, Butterfly, Ladybird]
    answer: 3
    explanation: Both arms swing over the water together.
    level: 2
    category: Sport

  - text: What is the name of Elsa's sister in Frozen?
    options: [Ariel, Aurora, Belle, Anna]
    answer: 4
    explanation: She is the younger of the two.
    level: 3
    category: Film

  - text: Which pirate is Peter Pan's great enemy?
    options: [Long John Silver, Captain Hook, Blackbeard, Captain Flint]
    answer: 2
    explanation: A ticking crocodile follows him everywhere.
    level: 3
    category: Film

  - text: What does Paddington Bear like in his sandwiches?
    options: [Cheese, Marmalade, Ham, Peanut butter]
    answer: 2
    explanation: He keeps one under his hat for emergencies.
    level: 3
    category: Film

  - text: What does Mary Poppins hold as she floats down from the sky?
    options: [A broom, A kite, A balloon, An umbrella]
    answer: 4
    explanation: Its handle is shaped like a parrot's head.
    level: 3
    category: Film

  - text: What kind of animal is Baloo in The Jungle Book?
    options: [A snake, A panther, A bear, A tiger]
    answer: 3
    explanation: He teaches Mowgli to take life easy.
    level: 3
    category: Film

  - text: What lifts Carl's house into the air in Up?
    options: [Rockets, Balloons, Geese, A tornado]
    answer: 2
    explanation: He is setting off for Paradise Falls.
    level: 3
    category: Film

  - text: Which country is the home of sushi rolls and nigiri?
    options: [Brazil, Greece, Japan, Egypt]
    answer: 3
    explanation: The rice is seasoned with vinegar.
    level: 3
    category: Food

  - text: Which beans is chocolate made from?
    options: [Broad beans, Coffee beans, Soya beans, Cocoa beans]
    answer: 4
    explanation: They grow in pods that sprout straight from the tree's trunk.
    level: 3
    category: Food

  - text: What makes ordinary bread dough rise?
    options: [Butter, Salt, Pepper, Yeast]
    answer: 4
    explanation: It feeds on sugars and gives off bubbles of gas.
    level: 3
    category: Food

  - text: Which fruit is mashed to make guacamole?
    options: [Pear, Avocado, Kiwi, Melon]
    answer: 2
    explanation: Lime juice helps to keep it green.
    level: 3
    category: Food

  - text: Which dairy food is made by churning cream?
    options: [Butter, Yoghurt, Custard, Cheddar]
    answer: 1
    explanation: Churning makes the tiny drops of fat stick together.
    level: 3
    category: Food

  - text: Which is the fastest runner over a short distance?
    options: [Wolf, Cheetah, Lion, Horse]
    answer: 2
    explanation: Its long tail helps it to steer at speed.
    level: 3
    category: Animals

  - text: Which is the heaviest animal alive?
    options: [Blue whale, African elephant, Whale shark, Giant squid]
    answer: 1
    explanation: It lives on tiny shrimp-like creatures called krill.
    level: 3
    category: Animals

  - text: What do fish use to breathe under water?
    options: [Fins, Whiskers, Gills, Scales]
    answer: 3
    explanation: Gills take in the oxygen that is dissolved in the water.
    level: 3
    category: Animals

  - text: Which animal builds dams across streams?
    options: [Badger, Fox, Otter, Beaver]
    answer: 4
    explanation: It fells trees with its front teeth.
    level: 3
    category: Animals

  - text: In which country do koalas live in the wild?
    options: [Australia, India, Canada, Kenya]
    answer: 1
    explanation: They sleep for most of the day.
    level: 3
    category: Animals

  - text: Which lizard is famous for changing colour?
    options: [Komodo dragon, Chameleon, Gila monster, Slow-worm]
    answer: 2
    explanation: Its two eyes can also look in different directions.
    level: 3
    category: Animals

  - text: How many players does a football (soccer) team start a match with?
    options: [Eleven, Fifteen, Seven, Nine]
    answer: 1
    explanation: One of them must be the goalkeeper.
    level: 3
    category: Sport

  - text: What do ice hockey players hit into the goal?
    options: [A hoop, A puck, A ball, A stone]
    answer: 2
    explanation: It is a disc of hard rubber.
    level: 3
    category: Sport

  - text: In which sport is a shuttlecock hit over a net?
    options: [Volleyball, Squash, Table tennis, Badminton]
    answer: 4
    explanation: The best ones are made with real feathers.
    level: 3
    category: Sport

  - text: What is passed from runner to runner in a relay race?
    options: [A baton, A whistle, A ball, A flag]
    answer: 1
    explanation: It must change hands inside a marked zone.
    level: 3
    category: Sport

  - text: In which sport can you hit a home run?
    options: [Tennis, Cricket, Hockey, Baseball]
    answer: 4
    explanation: The batter goes round all the bases on one hit.
    level: 3
    category: Sport

  - text: What kind of animal is Remy, the cook in Ratatouille?
    options: [A rabbit, A mole, A hamster, A rat]
    answer: 4
    explanation: He steers a young man by pulling his hair.
    level: 4
    category: Film

  - text: What colour is the brick road in The Wizard of Oz?
    options: [Yellow, Green, Red, Silver]
    answer: 1
    explanation: It leads to the Emerald City.
    level: 4
    category: Film

  - text: What is the name of the mermaid in Disney's The Little Mermaid?
    options: [Jasmine, Tiana, Ariel, Merida]
    answer: 3
    explanation: She gives up her voice in exchange for legs.
    level: 4
    category: Film

  - text: What kind of animal is Gromit, who lives with Wallace?
    options: [A penguin, A cat, A dog, A sheep]
    answer: 3
    explanation: He never speaks, and says it all with his brow.
    level: 4
    category: Film

  - text: What do Jedi knights fight with in Star Wars?
    options: [Wands, Lightsabers, Tridents, Boomerangs]
    answer: 2
    explanation: Luke's first one belonged to his father.
    level: 4
    category: Film

  - text: What must a child find to visit Willy Wonka's factory?
    options: [A silver key, A purple hat, A golden ticket, A magic bean]
    answer: 3
    explanation: Five of them are hidden in bars of chocolate.
    level: 4
    category: Film

  - text: Which country do tacos come from?
    options: [Mexico, Portugal, Turkey, Spain]
    answer: 1
    explanation: The filling is folded in a tortilla.
    level: 4
    category: Food

  - text: What is the main ingredient of hummus?
    options: [Potatoes, Almonds, Lentils, Chickpeas]
    answer: 4
    explanation: They are blended with sesame paste, lemon and garlic.
    level: 4
    category: Food

  - text: Which fruit is dried to make a prune?
    options: [Plum, Date, Apricot, Peach]
    answer: 1
    explanation: In French, "prune" is the word for the fresh fruit.
    level: 4
    category: Food

  - text: Which part of the plant is the orange carrot that we eat?
    options: [The leaf, The flower, The root, The fruit]
    answer: 3
    explanation: The plant stores food there for its second year.
    level: 4
    category: Food

  - text: What is whisked with sugar to make a classic meringue?
    options: [Cream, Egg whites, Butter, Egg yolks]
    answer: 2
    explanation: Whisking traps air in them.
    level: 4
    category: Food

  - text: What is a group of lions called?
    options: [A flock, A school, A swarm, A pride]
    answer: 4
    explanation: The females in it are usually related.
    level: 4
    category: Animals

  - text: Which of these mammals can truly fly?
    options: [Lemur, Flying squirrel, Sugar glider, Bat]
    answer: 4
    explanation: Its wings are skin stretched between very long fingers.
    level: 4
    category: Animals

  - text: What is mostly stored in a camel's hump?
    options: [Water, Fat, Air, Bone]
    answer: 2
    explanation: The hump droops when the store is used up.
    level: 4
    category: Animals

  - text: Which is the largest living bird?
    options: [Albatross, Ostrich, Swan, Emu]
    answer: 2
    explanation: It has only two toes on each foot.
    level: 4
    category: Animals

  - text: How many legs does an adult insect have?
    options: [Eight, Ten, Six, Four]
    answer: 3
    explanation: All of them are joined to the middle part of its body.
    level: 4
    category: Animals

  - text: What is a baby kangaroo called?
    options: [A joey, A billy, A foal, A kit]
    answer: 1
    explanation: Baby koalas and wombats have the same name.
    level: 4
    category: Animals

  - text: Which word means a score of zero in tennis?
    options: [Deuce, Blank, Love, Duck]
    answer: 3
    explanation: A game goes love, fifteen, thirty, forty.
    level: 4
    category: Sport

  - text: What is it called when one ball knocks down all ten pins at the start of a bowling frame?
    options: [A slam, A strike, A spare, A split]
    answer: 2
    explanation: Doing it with two balls is a spare.
    level: 4
    category: Sport

  - text: In which country were the ancient Olympic Games held?
    options: [Greece, Egypt, China, Spain]
    answer: 1
    explanation: They were held at Olympia, in honour of Zeus.
    level: 4
    category: Sport

  - text: How many goals make a hat-trick?
    options: [Three, Four, Two, Five]
    answer: 1
    explanation: The phrase began in cricket.
    level: 4
    category: Sport

  - text: Which country does sumo wrestling come from?
    options: [Japan, Thailand, India, Russia]
    answer: 1
    explanation: The wrestlers throw salt to purify the ring.
    level: 4
    category: Sport

  - text: What is the name of Hiccup's dragon in How to Train Your Dragon?
    options: [Puff, Mushu, Smaug, Toothless]
    answer: 4
    explanation: He does have teeth, but can pull them in.
    level: 5
    category: Film

  - text: Which demigod sails with Moana?
    options: [Hercules, Thor, Maui, Loki]
    answer: 3
    explanation: He changes shape with a magic fish hook.
    level: 5
    category: Film

  - text: In Home Alone, what is the name of the boy who is left behind?
    options: [Marv, Harry, Buzz, Kevin]
    answer: 4
    explanation: His family has flown to Paris for Christmas.
    level: 5
    category: Film

  - text: What job is the robot WALL-E built to do?
    options: [Teach children, Clear up rubbish, Fly spaceships, Cook meals]
    answer: 2
    explanation: He squashes it into cubes and stacks them into towers.
    level: 5
    category: Film

  - text: Who wants the puppies for a coat in 101 Dalmatians?
    options: [Maleficent, Ursula, Cruella de Vil, Mother Gothel]
    answer: 3
    explanation: Her hair is half black and half white.
    level: 5
    category: Film

  - text: What does Gru plan to steal in the first Despicable Me?
    options: [The Sun, The Moon, The North Pole, Mount Everest]
    answer: 2
    explanation: First he needs a ray that will shrink it.
    level: 5
    category: Film

  - text: Which country does paella come from?
    options: [France, Morocco, Italy, Spain]
    answer: 4
    explanation: It is named after the wide pan that it is cooked in.
    level: 5
    category: Food

  - text: Which beans is tofu made from?
    options: [Runner beans, Kidney beans, Soya beans, Butter beans]
    answer: 3
    explanation: Their milk is curdled and pressed, much as cheese is.
    level: 5
    category: Food

  - text: Which nuts are ground to make marzipan?
    options: [Pecans, Peanuts, Almonds, Walnuts]
    answer: 3
    explanation: The paste can be modelled like clay.
    level: 5
    category: Food

  - text: What is the main ingredient of risotto?
    options: [Bread, Pasta, Potato, Rice]
    answer: 4
    explanation: Stirring frees the starch that makes it creamy.
    level: 5
    category: Food

  - text: Which tree's sap makes the syrup that Canada is famous for?
    options: [Maple, Pine, Oak, Willow]
    answer: 1
    explanation: About forty litres of sap boil down to one of syrup.
    level: 5
    category: Food

  - text: Which of these sea animals is a mammal?
    options: [Tuna, Octopus, Shark, Dolphin]
    answer: 4
    explanation: It breathes air through a blowhole.
    level: 5
    category: Animals

  - text: Which leaves do koalas mainly eat?
    options: [Oak, Eucalyptus, Palm, Bamboo]
    answer: 2
    explanation: The leaves would poison most other animals.
    level: 5
    category: Animals

  - text: What is a baby swan called?
    options: [A squab, A cygnet, A duckling, A gosling]
    answer: 2
    explanation: It may ride on a parent's back.
    level: 5
    category: Animals

  - text: What does a snake flick its tongue to do?
    options: [Cool down, Hear, Smell, Sting]
    answer: 3
    explanation: The tongue carries scents to the roof of its mouth.
    level: 5
    category: Animals

  - text: What do we call an animal that eats only plants?
    options: [A predator, A herbivore, A carnivore, An omnivore]
    answer: 2
    explanation: Cows, rabbits and zebras are examples.
    level: 5
    category: Animals

  - text: Which birds can hover, and even fly backwards, as they sip nectar?
    options: [Hummingbirds, Woodpeckers, Swifts, Kingfishers]
    answer: 1
    explanation: They are named after the sound of their wings.
    level: 5
    category: Animals

  - text: What colour is the jersey of the overall leader of the Tour de France?
    options: [Yellow, Pink, Green, Blue]
    answer: 1
    explanation: The newspaper that ran the race was printed on yellow paper.
    level: 5
    category: Sport

  - text: What surface is the Wimbledon tennis tournament played on?
    options: [Clay, Carpet, Concrete, Grass]
    answer: 4
    explanation: The players must dress almost wholly in white.
    level: 5
    category: Sport

  - text: Which sport has scrums, tries and line-outs?
    options: [Netball, Handball, Rugby union, Cricket]
    answer: 3
    explanation: It is named after an English school.
    level: 5
    category: Sport

  - text: How many holes are in a full round of golf?
    options: ["15", "21", "12", "18"]
    answer: 4
    explanation: The number was copied from the course at St Andrews.
    level: 5
    category: Sport

  - text: How long is each half of a professional football (soccer) match, without added time?
    options: [40 minutes, 45 minutes, 60 minutes, 30 minutes]
    answer: 2
    explanation: The referee adds time for stoppages.
    level: 5
    category: Sport

  - text: What does the Scarecrow want from the Wizard of Oz?
    options: [A heart, A brain, A home, Courage]
    answer: 2
    explanation: He has most of the good ideas on the way there.
    level: 6
    category: Film

  - text: Which Madrigal does a song in Encanto say that the family does not talk about?
    options: [Antonio, Luisa, Mirabel, Bruno]
    answer: 4
    explanation: His gift is seeing the future.
    level: 6
    category: Film

  - text: What is the name of Harry Potter's owl?
    options: [Errol, Scabbers, Hedwig, Fawkes]
    answer: 3
    explanation: She is a snowy owl, and a present from Hagrid.
    level: 6
    category: Film

  - text: What job does the pig learn to do in Babe?
    options: [Herding sheep, Finding truffles, Pulling a cart, Guarding a bank]
    answer: 1
    explanation: His secret is to ask politely.
    level: 6
    category: Film

  - text: What kind of animal is Judy Hopps, Disney's police officer?
    options: [A rabbit, A sloth, A sheep, A fox]
    answer: 1
    explanation: She grew up on a carrot farm.
    level: 6
    category: Film

  - text: What is Princess Fiona turned into each sunset in the first Shrek film?
    options: [An ogre, A frog, A dragon, A swan]
    answer: 1
    explanation: In the end she keeps that shape for good.
    level: 6
    category: Film

  - text: Which herb makes classic Genoese pesto green?
    options: [Dill, Sage, Basil, Mint]
    answer: 3
    explanation: It is pounded with pine nuts, garlic, cheese and oil.
    level: 6
    category: Food

  - text: Which vegetable is sauerkraut made from?
    options: [Cucumber, Cabbage, Leek, Turnip]
    answer: 2
    explanation: The name is German for "sour cabbage".
    level: 6
    category: Food

  - text: Which country does feta cheese come from?
    options: [Switzerland, Norway, Ireland, Greece]
    answer: 4
    explanation: It is ripened and kept in brine.
    level: 6
    category: Food

  - text: Which cheese goes on a classic Margherita pizza?
    options: [Cheddar, Gouda, Mozzarella, Brie]
    answer: 3
    explanation: With tomato and basil, it makes the colours of Italy's flag.
    level: 6
    category: Food

  - text: What is heated until it turns brown to make caramel?
    options: [Rice, Flour, Sugar, Cocoa]
    answer: 3
    explanation: Heat breaks it down into hundreds of new flavours.
    level: 6
    category: Food

  - text: What colour is a polar bear's skin under its fur?
    options: [Pink, Yellow, Black, White]
    answer: 3
    explanation: You can see the colour on its nose.
    level: 6
    category: Animals

  - text: Which of these mammals lays eggs?
    options: [Otter, Wombat, Beaver, Platypus]
    answer: 4
    explanation: Echidnas are the only other mammals that do.
    level: 6
    category: Animals

  - text: Why are flamingos pink?
    options: [Because of sunburn, Because they hatch pink, Because of their food, Because of the cold]
    answer: 3
    explanation: The colour comes from algae and small shrimps, and the chicks are grey.
    level: 6
    category: Animals

  - text: On which island do lemurs live in the wild?
    options: [Iceland, Madagascar, Cuba, Tasmania]
    answer: 2
    explanation: The smallest kinds are the size of a mouse.
    level: 6
    category: Animals

  - text: A mule has a horse for a mother. What is its father?
    options: [A donkey, A bull, A zebra, A camel]
    answer: 1
    explanation: Mules can almost never have foals of their own.
    level: 6
    category: Animals

  - text: Which three sports make up a standard triathlon?
    options: ["Swimming, cycling, running", "Rowing, cycling, running", "Skiing, skating, running", "Swimming, riding, shooting"]
    answer: 1
    explanation: The clock keeps going while the athletes change their kit.
    level: 6
    category: Sport

  - text: How many players of one basketball team are on court in a standard game?
    options: [Nine, Five, Six, Seven]
    answer: 2
    explanation: Substitutes may come and go many times.
    level: 6
    category: Sport

  - text: In which sport do players sweep the ice in front of a sliding stone?
    options: [Curling, Ice hockey, Bobsleigh, Luge]
    answer: 1
    explanation: Sweeping makes the stone go further and straighter.
    level: 6
    category: Sport

  - text: Which flag shows that a motor race has finished?
    options: [Green, Yellow, Blue, Chequered]
    answer: 4
    explanation: It is waved first at the winner.
    level: 6
    category: Sport

  - text: Which country did the footballer Pelé play for?
    options: [Argentina, Brazil, Italy, Portugal]
    answer: 2
    explanation: He won the World Cup in 1958, 1962 and 1970.
    level: 6
    category: Sport

  - text: How long is an Olympic swimming pool?
    options: [25 metres, 75 metres, 100 metres, 50 metres]
    answer: 4
    explanation: A pool of half that length is called a short course.
    level: 6
    category: Sport

  - text: Which festival is at the heart of Pixar's Coco?
    options: [Diwali, Thanksgiving, Carnival, The Day of the Dead]
    answer: 4
    explanation: Miguel crosses a bridge of marigold petals.
    level: 7
    category: Film

  - text: Which country does Paddington Bear come from?
    options: [India, Kenya, Peru, Canada]
    answer: 3
    explanation: His Aunt Lucy sends him to London with a label round his neck.
    level: 7
    category: Film

  - text: What is the name of Han Solo's spaceship?
    options: [Discovery, Millennium Falcon, Enterprise, Nostromo]
    answer: 2
    explanation: His co-pilot is Chewbacca.
    level: 7
    category: Film

  - text: Which emotion has blue skin in Inside Out?
    options: [Anger, Disgust, Fear, Sadness]
    answer: 4
    explanation: Joy learns that Riley needs her too.
    level: 7
    category: Film

  - text: What do the monsters collect for power at the start of Monsters, Inc.?
    options: [Dreams, Screams, Teeth, Socks]
    answer: 2
    explanation: Laughter turns out to be far stronger.
    level: 7
    category: Film

  - text: In which country is Pixar's Brave set?
    options: [Scotland, Norway, Ireland, Wales]
    answer: 1
    explanation: Merida enters an archery contest to win her own hand.
    level: 7
    category: Film

  - text: Which flower does saffron come from?
    options: [Tulip, Marigold, Crocus, Rose]
    answer: 3
    explanation: Each flower gives just three red threads.
    level: 7
    category: Food

  - text: Which country does kimchi come from?
    options: [Thailand, Mongolia, Vietnam, Korea]
    answer: 4
    explanation: It is made of salted, fermented vegetables.
    level: 7
    category: Food

  - text: Which part of a tree is cinnamon?
    options: [The bark, The seed, The root, The leaf]
    answer: 1
    explanation: It curls into quills as it dries.
    level: 7
    category: Food

  - text: Which drink are the biscuits soaked in for a classic tiramisu?
    options: [Coffee, Orange juice, Lemonade, Tea]
    answer: 1
    explanation: The name is Italian for "pick me up".
    level: 7
    category: Food

  - text: Which vegetable makes classic borscht red?
    options: [Carrot, Beetroot, Red onion, Radish]
    answer: 2
    explanation: The soup is often served with soured cream.
    level: 7
    category: Food

  - text: How many hearts does an octopus have?
    options: [Eight, Two, Three, One]
    answer: 3
    explanation: Two pump blood to the gills, and one to the rest of the body.
    level: 7
    category: Animals

  - text: In which of these animals does the father carry the eggs in a pouch?
    options: [Lobster, Starfish, Salmon, Seahorse]
    answer: 4
    explanation: He may give birth to hundreds of young at once.
    level: 7
    category: Animals

  - text: What is a shark's skeleton made of?
    options: [Cartilage, Shell, Bone, Horn]
    answer: 1
    explanation: The same bendy stuff shapes your ears.
    level: 7
    category: Animals

  - text: Which is the largest living lizard?
    options: [Gila monster, Frilled lizard, Green iguana, Komodo dragon]
    answer: 4
    explanation: It lives on a few islands of Indonesia.
    level: 7
    category: Animals

  - text: What is a badger's underground home called?
    options: [A lodge, A warren, A drey, A sett]
    answer: 4
    explanation: Some are used by one generation after another.
    level: 7
    category: Animals

  - text: In golf, what is a score of one under par on a hole?
    options: [A birdie, An eagle, A bogey, An albatross]
    answer: 1
    explanation: Two under par is an eagle.
    level: 7
    category: Sport

  - text: What is the score of 40-40 called in tennis?
    options: [Ace, Break, Deuce, Let]
    answer: 3
    explanation: From there a player normally needs two points in a row.
    level: 7
    category: Sport

  - text: Which country did the sprinter Usain Bolt run for?
    options: [Kenya, Jamaica, Nigeria, Canada]
    answer: 2
    explanation: He won the 100 metres at three Olympic Games in a row.
    level: 7
    category: Sport

  - text: How many balls are in a standard over in cricket?
    options: [Six, Five, Ten, Four]
    answer: 1
    explanation: The next over is bowled from the other end.
    level: 7
    category: Sport

  - text: Which team sport is played in a pool, with a goal at each end?
    options: [Korfball, Hurling, Water polo, Lacrosse]
    answer: 3
    explanation: The players tread water for the whole game.
    level: 7
    category: Sport

  - text: How long is one lap of a standard outdoor running track?
    options: [200 metres, 400 metres, 500 metres, 800 metres]
    answer: 2
    explanation: Outer lanes are longer, so the starts are staggered.
    level: 7
    category: Sport

  - text: What make of car is the time machine in Back to the Future?
    options: [Cadillac, DeLorean, Ferrari, Volkswagen]
    answer: 2
    explanation: It must reach 88 miles an hour.
    level: 8
    category: Film

  - text: In which country is The Sound of Music set?
    options: [Denmark, Poland, Austria, Belgium]
    answer: 3
    explanation: Much of it was filmed in and around Salzburg.
    level: 8
    category: Film

  - text: Who directed E.T. the Extra-Terrestrial?
    options: [George Lucas, Steven Spielberg, James Cameron, Tim Burton]
    answer: 2
    explanation: He had already made Jaws.
    level: 8
    category: Film

  - text: What is Indiana Jones most afraid of?
    options: [Snakes, Heights, Rats, Spiders]
    answer: 1
    explanation: As a boy he fell into a crate of them on a circus train.
    level: 8
    category: Film

  - text: What kind of animal is Pascal, Rapunzel's friend in Tangled?
    options: [A frog, A horse, A chameleon, A squirrel]
    answer: 3
    explanation: The horse is called Maximus.
    level: 8
    category: Film

  - text: Who is the headmistress in Matilda?
    options: [Mrs Wormwood, Miss Honey, Miss Trunchbull, Mrs Phelps]
    answer: 3
    explanation: She was once a champion hammer thrower.
    level: 8
    category: Film

  - text: Which kind of plant does vanilla come from?
    options: [An orchid, A palm, A cactus, A fern]
    answer: 1
    explanation: On farms its flowers are pollinated by hand.
    level: 8
    category: Food

  - text: Which seeds are ground to make tahini?
    options: [Sesame, Pumpkin, Poppy, Sunflower]
    answer: 1
    explanation: The paste goes into hummus and halva.
    level: 8
    category: Food

  - text: Which pasta is shaped like bow ties or butterflies?
    options: [Rigatoni, Penne, Farfalle, Fusilli]
    answer: 3
    explanation: The name is Italian for "butterflies".
    level: 8
    category: Food

  - text: At what temperature is the Spanish soup gazpacho served?
    options: [Hot, Boiling, Lukewarm, Cold]
    answer: 4
    explanation: It is made of raw vegetables, for summer days.
    level: 8
    category: Food

  - text: Where do peanuts ripen?
    options: [Under water, High in trees, Inside cones, Under the ground]
    answer: 4
    explanation: After flowering, the plant pushes its young pods into the soil.
    level: 8
    category: Food

  - text: What is a rhino's horn mainly made of?
    options: [Cartilage, Keratin, Bone, Ivory]
    answer: 2
    explanation: So are your hair and fingernails.
    level: 8
    category: Animals

  - text: What is a narwhal's long tusk?
    options: [A nose bone, A horn, A whisker, A tooth]
    answer: 4
    explanation: It grows in a spiral, out through the upper lip.
    level: 8
    category: Animals

  - text: What is a male honeybee called?
    options: [A soldier, A drone, A worker, A scout]
    answer: 2
    explanation: He has no sting.
    level: 8
    category: Animals

  - text: What is a group of crows traditionally called?
    options: [A pod, A murder, A parliament, A gaggle]
    answer: 2
    explanation: A parliament is of owls, and a gaggle of geese.
    level: 8
    category: Animals

  - text: On which island did the dodo live?
    options: [Jamaica, Sri Lanka, Mauritius, Sicily]
    answer: 3
    explanation: It was a large, flightless member of the pigeon family.
    level: 8
    category: Animals

  - text: How many points is the black ball worth in snooker?
    options: [Six, Five, Ten, Seven]
    answer: 4
    explanation: A red is worth only one.
    level: 8
    category: Sport

  - text: Which two sports make up the winter biathlon?
    options: [Skiing and climbing, Skating and skiing, Sledging and archery, Skiing and shooting]
    answer: 4
    explanation: A miss costs extra time or an extra loop.
    level: 8
    category: Sport

  - text: Which country's rugby team is called the All Blacks?
    options: [New Zealand, Fiji, Australia, South Africa]
    answer: 1
    explanation: They perform a haka before each match.
    level: 8
    category: Sport

  - text: How many points is a touchdown worth in American football, before any extra try?
    options: [Three, Five, Seven, Six]
    answer: 4
    explanation: A kick afterwards can add one more.
    level: 8
    category: Sport

  - text: About how long is a marathon?
    options: [50 kilometres, 32 kilometres, 42 kilometres, 21 kilometres]
    answer: 3
    explanation: That is a little over 26 miles.
    level: 8
    category: Sport

  - text: How many players of one team are on court in indoor volleyball?
    options: [Eight, Six, Five, Four]
    answer: 2
    explanation: They move round one place each time they win back the serve.
    level: 8
    category: Sport

  - text: Which studio made My Neighbour Totoro?
    options: [Studio Ghibli, DreamWorks, Pixar, Aardman]
    answer: 1
    explanation: Totoro became the studio's emblem.
    level: 9
    category: Film

  - text: What was Pixar's first full-length film?
    options: [Finding Nemo, Cars, Toy Story, A Bug's Life]
    answer: 3
    explanation: It came out in 1995.
    level: 9
    category: Film

  - text: Who was the voice of the Genie in Disney's Aladdin of 1992?
    options: [Robin Williams, Tom Hanks, Jim Carrey, Eddie Murphy]
    answer: 1
    explanation: He made up many of his lines on the spot.
    level: 9
    category: Film

  - text: In which country was The Lord of the Rings film trilogy shot?
    options: [Ireland, New Zealand, Iceland, Canada]
    answer: 2
    explanation: All three films were shot at the same time.
    level: 9
    category: Film

  - text: Which sport does the Jamaican team take up in Cool Runnings?
    options: [Ski jumping, Curling, Bobsleigh, Ice hockey]
    answer: 3
    explanation: The story is loosely based on the 1988 Winter Olympics.
    level: 9
    category: Film

  - text: In which city is Disney's The Princess and the Frog set?
    options: [New Orleans, Chicago, Paris, San Francisco]
    answer: 1
    explanation: Tiana dreams of opening a restaurant there.
    level: 9
    category: Film

  - text: Which fruit is used in a Black Forest gateau?
    options: [Blackberries, Blueberries, Cherries, Plums]
    answer: 3
    explanation: It is flavoured with kirsch, a spirit made from the same fruit.
    level: 9
    category: Food

  - text: What does the Scoville scale measure?
    options: [The sweetness of fruit, The age of cheese, The strength of coffee, The heat of chillies]
    answer: 4
    explanation: A sweet pepper scores zero.
    level: 9
    category: Food

  - text: Which grain is couscous usually made from?
    options: [Rice, Rye, Wheat, Oats]
    answer: 3
    explanation: It is semolina, rolled into tiny balls.
    level: 9
    category: Food

  - text: What is ghee?
    options: [Clarified butter, Flat bread, Soft cheese, Spiced tea]
    answer: 1
    explanation: The water and milk solids are taken out, so it keeps well.
    level: 9
    category: Food

  - text: On which continent were potatoes first farmed?
    options: [South America, Europe, Asia, Africa]
    answer: 1
    explanation: People in the Andes grew them thousands of years ago.
    level: 9
    category: Food

  - text: How many bones are in a giraffe's neck?
    options: [Twenty, Thirty-two, Twelve, Seven]
    answer: 4
    explanation: You have the same number, only far shorter.
    level: 9
    category: Animals

  - text: Which is the largest living fish?
    options: [Great white shark, Whale shark, Ocean sunfish, Manta ray]
    answer: 2
    explanation: It feeds by straining tiny creatures from the water.
    level: 9
    category: Animals

  - text: Which bird reaches the greatest speed in a dive?
    options: [Barn owl, Gannet, Kingfisher, Peregrine falcon]
    answer: 4
    explanation: It folds its wings and drops on other birds in flight.
    level: 9
    category: Animals

  - text: What is a young hare called?
    options: [A fawn, A leveret, A pullet, An elver]
    answer: 2
    explanation: It is born with fur, and with its eyes open.
    level: 9
    category: Animals

  - text: Which leaves do silkworms feed on?
    options: [Oak, Mulberry, Tea, Nettle]
    answer: 2
    explanation: Each cocoon is spun from one very long thread.
    level: 9
    category: Animals

  - text: Which country won the first men's football World Cup, in 1930?
    options: [Uruguay, Germany, Italy, Brazil]
    answer: 1
    explanation: It was also the host.
    level: 9
    category: Sport

  - text: What is the highest score with three darts?
    options: ["150", "200", "180", "160"]
    answer: 3
    explanation: It takes three treble twenties.
    level: 9
    category: Sport

  - text: In which sport are the foil, the épée and the sabre used?
    options: [Archery, Polo, Rowing, Fencing]
    answer: 4
    explanation: Hits are recorded electrically.
    level: 9
    category: Sport

  - text: Which country does taekwondo come from?
    options: [Korea, China, Japan, Thailand]
    answer: 1
    explanation: It is known for its high, fast kicks.
    level: 9
    category: Sport

  - text: In which sport is the Stanley Cup won?
    options: [Baseball, Sailing, Golf, Ice hockey]
    answer: 4
    explanation: The winning players' names are engraved on it.
    level: 9
    category: Sport

  - text: In which athletics event is the Fosbury flop used?
    options: [Pole vault, Long jump, Shot put, High jump]
    answer: 4
    explanation: The athlete goes over head first, back to the bar.
    level: 9
    category: Sport

  - text: Who composed the music for the first Star Wars film?
    options: [Ennio Morricone, John Williams, Alan Menken, Hans Zimmer]
    answer: 2
    explanation: He also wrote the themes of Jaws and Superman.
    level: 10
    category: Film

  - text: What are Chihiro's parents turned into in Spirited Away?
    options: [Frogs, Cats, Pigs, Crows]
    answer: 3
    explanation: They had eaten food that was meant for the spirits.
    level: 10
    category: Film

  - text: From which language does the phrase "hakuna matata" come?
    options: [Arabic, Swahili, Zulu, Hawaiian]
    answer: 2
    explanation: It means, roughly, "there are no troubles".
    level: 10
    category: Film

  - text: What is Stitch's experiment number in Lilo & Stitch?
    options: ["626", "747", "101", "404"]
    answer: 1
    explanation: Lilo adopts him in the belief that he is a dog.
    level: 10
    category: Film

  - text: Who designs the family's suits in The Incredibles?
    options: [Mirage, Edna Mode, Kari, Honey Best]
    answer: 2
    explanation: She refuses to add capes.
    level: 10
    category: Film

  - text: In what are the mosquitoes preserved in Jurassic Park?
    options: [Ice, Tar, Amber, Salt]
    answer: 3
    explanation: Amber is tree resin that has turned into a fossil.
    level: 10
    category: Film

  - text: Which spice comes from the same fruit as mace?
    options: [Clove, Ginger, Nutmeg, Cardamom]
    answer: 3
    explanation: Mace is the lacy red covering of the seed.
    level: 10
    category: Food

  - text: Which pastry are éclairs made from?
    options: [Shortcrust, Filo, Puff, Choux]
    answer: 4
    explanation: Steam puffs it up and leaves a hollow for the cream.
    level: 10
    category: Food

  - text: What is the nori that is wrapped round sushi?
    options: [Fish skin, Rice paper, Seaweed, Cabbage leaf]
    answer: 3
    explanation: It is dried in sheets, much as paper is.
    level: 10
    category: Food

  - text: A pavlova is named after a famous what?
    options: [Ballerina, Queen, Scientist, Opera singer]
    answer: 1
    explanation: Anna Pavlova toured Australia and New Zealand in the 1920s.
    level: 10
    category: Food

  - text: Which vegetable is in a dish that is called "Florentine"?
    options: [Spinach, Leek, Asparagus, Carrot]
    answer: 1
    explanation: Eggs Florentine are served on a bed of it.
    level: 10
    category: Food

  - text: Which animal leaves cube-shaped droppings?
    options: [Koala, Wombat, Sloth, Armadillo]
    answer: 2
    explanation: They get their corners in the last part of its gut.
    level: 10
    category: Animals

  - text: Which is the largest living rodent?
    options: [Beaver, Porcupine, Marmot, Capybara]
    answer: 4
    explanation: It is a South American relative of the guinea pig.
    level: 10
    category: Animals

  - text: What kind of animal is an axolotl?
    options: [A shrimp, A fish, A lizard, A salamander]
    answer: 4
    explanation: It keeps its feathery gills all its life, and can regrow a leg.
    level: 10
    category: Animals

  - text: What is a squirrel's nest called?
    options: [An eyrie, A drey, A form, A holt]
    answer: 2
    explanation: It is a ball of twigs, lined with moss and leaves.
    level: 10
    category: Animals

  - text: Which is the closest living relative of the okapi?
    options: [Camel, Horse, Giraffe, Zebra]
    answer: 3
    explanation: Only the stripes on its legs are like a zebra's.
    level: 10
    category: Animals

  - text: Which city held the first modern Olympic Games, in 1896?
    options: [Athens, Paris, London, Rome]
    answer: 1
    explanation: The main stadium was built of marble.
    level: 10
    category: Sport

  - text: What is a perfect score in one game of ten-pin bowling?
    options: ["200", "300", "100", "360"]
    answer: 2
    explanation: It takes twelve strikes in a row.
    level: 10
    category: Sport

  - text: How many events are in a heptathlon?
    options: [Seven, Nine, Five, Six]
    answer: 1
    explanation: '"Hepta" is Greek for seven.'
    level: 10
    category: Sport

  - text: Which two countries play cricket for the Ashes?
    options: [England and Australia, England and India, India and Pakistan, Australia and New Zealand]
    answer: 1
    explanation: The name comes from a mock obituary of 1882.
    level: 10
    category: Sport

  - text: What colour is the centre of an Olympic archery target?
    options: [Black, Blue, Red, Gold]
    answer: 4
    explanation: Red, blue, black and white rings lie round it.
    level: 10
    category: Sport

  - text: Who steers a rowing eight?
    options: [The stroke, The cox, The pilot, The skip]
    answer: 2
    explanation: The cox is the only one who faces the way the boat is going.
    level: 10
    category: Sport

  - text: Who wrote the story of Chitty Chitty Bang Bang as a book?
    options: [C. S. Lewis, A. A. Milne, Enid Blyton, Ian Fleming]
    answer: 4
    explanation: He is better known for creating James Bond.
    level: 11
    category: Film

  - text: Which cheese does Wallace ask Wendolene about at the end of A Close Shave?
    options: [Red Leicester, Edam, Wensleydale, Camembert]
    answer: 3
    explanation: Wendolene, alas, cannot stand cheese.
    level: 11
    category: Film

  - text: What is the name of the whale in Disney's Pinocchio of 1940?
    options: [Monstro, Figaro, Moby, Stromboli]
    answer: 1
    explanation: Pinocchio escapes by making him sneeze.
    level: 11
    category: Film

  - text: Which Hans Christian Andersen tale inspired Frozen?
    options: [The Wild Swans, The Red Shoes, The Snow Queen, The Little Match Girl]
    answer: 3
    explanation: Hans, Kristoff, Anna and Sven, said quickly, sound like his name.
    level: 11
    category: Film

  - text: What is the racing number of Lightning McQueen?
    options: ["86", "43", "51", "95"]
    answer: 4
    explanation: Toy Story came out in 1995.
    level: 11
    category: Film

  - text: In which city is Big Hero 6 set?
    options: [Monstropolis, San Fransokyo, New Yorkyo, Metroville]
    answer: 2
    explanation: It is a blend of an American city and a Japanese one.
    level: 11
    category: Film

  - text: Whose milk is Roquefort cheese made from?
    options: [Cows', Buffaloes', Sheep's, Goats']
    answer: 3
    explanation: It ripens in caves in the south of France.
    level: 11
    category: Food

  - text: Which part of the plant is a clove?
    options: [A root, A flower bud, A seed, A piece of bark]
    answer: 2
    explanation: It is picked before it opens, and then dried.
    level: 11
    category: Food

  - text: Which plant does tapioca come from?
    options: [Cassava, Sago palm, Sugar cane, Rice]
    answer: 1
    explanation: The pearls in bubble tea are made from it.
    level: 11
    category: Food

  - text: In which country was the restaurant where Caesar salad was first served?
    options: [Greece, Italy, Mexico, France]
    answer: 3
    explanation: It is named after Caesar Cardini, who had a restaurant in Tijuana.
    level: 11
    category: Food

  - text: Which substance in fruit makes jam set?
    options: [Pectin, Casein, Gelatine, Gluten]
    answer: 1
    explanation: Apples and lemons have plenty of it.
    level: 11
    category: Food

  - text: What colour is a horseshoe crab's blood in the air?
    options: [Green, Blue, Yellow, Black]
    answer: 2
    explanation: It carries oxygen with copper instead of iron.
    level: 11
    category: Animals

  - text: Which bird migrates from the far north to the Antarctic and back every year?
    options: [Puffin, Snow goose, Barn swallow, Arctic tern]
    answer: 4
    explanation: It sees two summers a year.
    level: 11
    category: Animals

  - text: Where is a kiwi's pair of nostrils?
    options: [On top of its head, At the tip of its bill, Beneath its chin, Under its eyes]
    answer: 2
    explanation: It sniffs out worms in the soil.
    level: 11
    category: Animals

  - text: Which mammal is covered in overlapping scales of keratin?
    options: [Aardvark, Tapir, Pangolin, Echidna]
    answer: 3
    explanation: It rolls into a ball when it is frightened.
    level: 11
    category: Animals

  - text: Which animal has the densest fur?
    options: [Arctic fox, Sea otter, Musk ox, Polar bear]
    answer: 2
    explanation: It has no blubber, so air trapped in the fur keeps it warm.
    level: 11
    category: Animals

  - text: What are the periods of a polo match called?
    options: [Frames, Innings, Ends, Chukkas]
    answer: 4
    explanation: Players change ponies between them.
    level: 11
    category: Sport

  - text: Which gymnast scored a perfect 10 at the 1976 Olympics, aged 14?
    options: [Mary Lou Retton, Olga Korbut, Larisa Latynina, Nadia Comăneci]
    answer: 4
    explanation: The scoreboard had no room for it, and showed 1.00.
    level: 11
    category: Sport

  - text: Who first ran a mile in under four minutes in a timed race?
    options: [Roger Bannister, Paavo Nurmi, Emil Zátopek, Jesse Owens]
    answer: 1
    explanation: He did it at Oxford in 1954.
    level: 11
    category: Sport

  - text: How many players of one netball team are on court?
    options: [Six, Nine, Seven, Five]
    answer: 3
    explanation: Only two of them may shoot.
    level: 11
    category: Sport

  - text: In which sliding sport does one rider go down the ice track head first?
    options: [Slalom, Luge, Skeleton, Monobob]
    answer: 3
    explanation: In the luge, riders go feet first.
    level: 11
    category: Sport

  - text: Which number is at the very top of a standard dartboard?
    options: ["12", "1", "20", "19"]
    answer: 3
    explanation: It stands between 5 and 1, to punish a poor aim.
    level: 11
    category: Sport

  - text: Which film won the first Oscar for Best Animated Feature?
    options: [Toy Story, Shrek, Ice Age, "Monsters, Inc."]
    answer: 2
    explanation: The prize was first given for films of 2001.
    level: 12
    category: Film

  - text: What colour are Dorothy's magic shoes in the book behind The Wizard of Oz?
    options: [Silver, Gold, Green, Red]
    answer: 1
    explanation: The film made them ruby to show off its colour.
    level: 12
    category: Film

  - text: Which poet wrote the book behind The Iron Giant?
    options: [Ted Hughes, Philip Larkin, Dylan Thomas, T. S. Eliot]
    answer: 1
    explanation: In Britain the book is called The Iron Man.
    level: 12
    category: Film

  - text: What does a Foley artist make for a film?
    options: [Painted scenery, Sound effects, Costumes, Wigs]
    answer: 2
    explanation: Coconut shells can stand in for hooves.
    level: 12
    category: Film

  - text: Who wrote the Mary Poppins books?
    options: [Dodie Smith, P. L. Travers, E. Nesbit, Beatrix Potter]
    answer: 2
    explanation: She was born in Australia.
    level: 12
    category: Film

  - text: Which ballet's music is used in Disney's Fantasia for the dancing mushrooms?
    options: [Coppélia, Swan Lake, Giselle, The Nutcracker]
    answer: 4
    explanation: Tchaikovsky wrote it for a story set at Christmas.
    level: 12
    category: Film

  - text: What does the pasta name "vermicelli" mean?
    options: [Little tongues, Little ribbons, Little worms, Little ears]
    answer: 3
    explanation: Little ears are orecchiette, and little tongues linguine.
    level: 12
    category: Food

  - text: Which country does the cheese halloumi come from?
    options: [Cyprus, Portugal, Malta, Croatia]
    answer: 1
    explanation: It keeps its shape when it is grilled.
    level: 12
    category: Food

  - text: Which grain is Ethiopian injera traditionally made from?
    options: [Rice, Rye, Oats, Teff]
    answer: 4
    explanation: The spongy flatbread serves as both plate and spoon.
    level: 12
    category: Food

  - text: Which fruit flavours Earl Grey tea?
    options: [Quince, Lychee, Kumquat, Bergamot]
    answer: 4
    explanation: The oil comes from the peel of this citrus fruit.
    level: 12
    category: Food

  - text: What are capers?
    options: [Flower buds, Unripe olives, Small fish, Seaweed pods]
    answer: 1
    explanation: They are pickled or salted before they can open.
    level: 12
    category: Food

  - text: Where are a cricket's ears?
    options: [On its head, On its feelers, On its wings, On its front legs]
    answer: 4
    explanation: Each is a tiny drum just below the knee.
    level: 12
    category: Animals

  - text: Which of these is the closest living relative of whales?
    options: [Hippopotamus, Elephant, Walrus, Manatee]
    answer: 1
    explanation: Both descend from hoofed animals that lived on land.
    level: 12
    category: Animals

  - text: In which country does the tuatara live in the wild?
    options: [Japan, Mexico, New Zealand, Madagascar]
    answer: 3
    explanation: It looks like a lizard, but belongs to an order of its own.
    level: 12
    category: Animals

  - text: How many eyes does a honeybee have?
    options: [Two, Eight, Four, Five]
    answer: 4
    explanation: It has two large ones, and three tiny ones on top of its head.
    level: 12
    category: Animals

  - text: What is a kakapo?
    options: [A river dolphin, A flightless parrot, A small antelope, A tree frog]
    answer: 2
    explanation: It comes out at night, and the males boom to attract a mate.
    level: 12
    category: Animals

  - text: In which country was the inventor of basketball, James Naismith, born?
    options: [Canada, The United States, Scotland, Australia]
    answer: 1
    explanation: He devised the game in Massachusetts in 1891.
    level: 12
    category: Sport

  - text: How long is a cricket pitch from wicket to wicket?
    options: [20 yards, 22 yards, 26 yards, 18 yards]
    answer: 2
    explanation: That is one chain, an old surveyor's measure.
    level: 12
    category: Sport

  - text: Which figure skating jump takes off while facing forwards?
    options: [Loop, Axel, Lutz, Salchow]
    answer: 2
    explanation: So it needs an extra half turn.
    level: 12
    category: Sport

  - text: Where were the first Winter Olympics held, in 1924?
    options: [Oslo, Lake Placid, Chamonix, St Moritz]
    answer: 3
    explanation: The town lies at the foot of Mont Blanc.
    level: 12
    category: Sport

  - text: What does the word "judo" mean?
    options: [Empty hand, Way of the sword, Gentle way, Flying foot]
    answer: 3
    explanation: '"Empty hand" is the meaning of karate.'
    level: 12
    category: Sport

  - text: What colour is the leader's jersey in the Giro d'Italia?
    options: [Yellow, Green, Red, Pink]
    answer: 4
    explanation: It matches the paper of La Gazzetta dello Sport.
    level: 12
    category: Sport

  - text: Which character did Walt Disney lose the rights to just before he made Mickey Mouse?
    options: [Woody Woodpecker, Oswald the Lucky Rabbit, Felix the Cat, Betty Boop]
    answer: 2
    explanation: The Disney company got him back in 2006.
    level: 13
    category: Film

  - text: What is the name of the sorcerer whose hat Mickey borrows in Fantasia?
    options: [Merlin, Jafar, Chernabog, Yen Sid]
    answer: 4
    explanation: Try reading the name backwards.
    level: 13
    category: Film

  - text: Which was the first animated film nominated for the Best Picture Oscar?
    options: [Beauty and the Beast, Bambi, Up, The Lion King]
    answer: 1
    explanation: It came out in 1991, and lost to The Silence of the Lambs.
    level: 13
    category: Film

  - text: Who wrote the novel Howl's Moving Castle?
    options: [Diana Wynne Jones, Mary Norton, Ursula K. Le Guin, Joan Aiken]
    answer: 1
    explanation: Hayao Miyazaki filmed it in 2004.
    level: 13
    category: Film

  - text: In which English city was the Aardman studio's Wallace and Gromit film The Wrong Trousers made?
    options: [Bristol, Leeds, Manchester, Norwich]
    answer: 1
    explanation: Its models were moved by hand, a frame at a time.
    level: 13
    category: Film

  - text: What is the name of the hopping desk lamp in Pixar's logo?
    options: [Wally B., Tinny, Knick, Luxo Jr.]
    answer: 4
    explanation: It starred in a short film of 1986.
    level: 13
    category: Film

  - text: Which enzyme in fresh pineapple stops jelly from setting?
    options: [Lactase, Amylase, Bromelain, Papain]
    answer: 3
    explanation: Canning destroys it, so tinned pineapple sets well.
    level: 13
    category: Food

  - text: Which herb gives béarnaise sauce its main flavour?
    options: [Rosemary, Basil, Coriander, Tarragon]
    answer: 4
    explanation: The sauce is a close relative of hollandaise.
    level: 13
    category: Food

  - text: Which country is the Sachertorte from?
    options: [Belgium, Austria, Switzerland, Hungary]
    answer: 2
    explanation: A layer of apricot jam lies under its chocolate icing.
    level: 13
    category: Food

  - text: Which fish is fermented to make classic Worcestershire sauce?
    options: [Cod, Mackerel, Anchovy, Herring]
    answer: 3
    explanation: Tamarind and vinegar go in too.
    level: 13
    category: Food

  - text: Which of these is in the same plant family as the cashew?
    options: [Coconut, Hazelnut, Mango, Peanut]
    answer: 3
    explanation: So are the pistachio and poison ivy.
    level: 13
    category: Food

  - text: Which bird's chicks have claws on their wings for climbing?
    options: [Lyrebird, Hoatzin, Quetzal, Toucan]
    answer: 2
    explanation: It lives beside South American rivers, and eats leaves.
    level: 13
    category: Animals

  - text: In which sea do European eels breed?
    options: [The Black Sea, The Sargasso Sea, The Baltic Sea, The Red Sea]
    answer: 2
    explanation: Their young drift back across the Atlantic.
    level: 13
    category: Animals

  - text: What is a baby echidna called?
    options: [A shoat, A puggle, A squab, A cria]
    answer: 2
    explanation: It hatches from an egg in its mother's pouch.
    level: 13
    category: Animals

  - text: What do a sea urchin's five teeth and their jaws make up?
    options: [Plato's wheel, Venus's basket, Neptune's cup, Aristotle's lantern]
    answer: 4
    explanation: It uses them to scrape algae from rocks.
    level: 13
    category: Animals

  - text: What does a myrmecologist study?
    options: [Mice, Mussels, Moths, Ants]
    answer: 4
    explanation: The word comes from the Greek for ant.
    level: 13
    category: Animals

  - text: What was volleyball first called?
    options: [Sphairistike, Battledore, Netball, Mintonette]
    answer: 4
    explanation: William Morgan invented it in 1895.
    level: 13
    category: Sport

  - text: How many feathers does a competition shuttlecock have?
    options: ["20", "16", "14", "12"]
    answer: 2
    explanation: They are fixed in a base of cork.
    level: 13
    category: Sport

  - text: What was the name of the dog who found the stolen World Cup trophy in 1966?
    options: [Pickles, Scamp, Marmite, Biscuit]
    answer: 1
    explanation: It lay wrapped in newspaper in south London.
    level: 13
    category: Sport

  - text: How wide is a gymnast's balance beam?
    options: [10 centimetres, 15 centimetres, 20 centimetres, 6 centimetres]
    answer: 1
    explanation: It is five metres long.
    level: 13
    category: Sport

  - text: Who won the 1960 Olympic marathon barefoot?
    options: [Abebe Bikila, Mamo Wolde, Emil Zátopek, Kip Keino]
    answer: 1
    explanation: The Ethiopian won again four years later, in shoes.
    level: 13
    category: Sport

  - text: Which event ends a decathlon?
    options: [Pole vault, 400 metres, "1,500 metres", Javelin]
    answer: 3
    explanation: The ten events are spread over two days.
    level: 13
    category: Sport

  - text: Who made The Adventures of Prince Achmed, a 1926 film of cut-out silhouettes?
    options: [Mary Blair, Winsor McCay, Lotte Reiniger, Max Fleischer]
    answer: 3
    explanation: She cut its figures from card and thin lead.
    level: 14
    category: Film

  - text: Which 1932 cartoon was Disney's first in full three-colour Technicolor?
    options: [The Skeleton Dance, Steamboat Willie, Flowers and Trees, The Old Mill]
    answer: 3
    explanation: It won the first Oscar for a cartoon.
    level: 14
    category: Film

  - text: Which country was Felix Salten, the author of Bambi, living in when he wrote it?
    options: [Canada, Sweden, Austria, France]
    answer: 3
    explanation: In his book, Bambi is a roe deer.
    level: 14
    category: Film

  - text: What nickname did the crew of Jaws give to their mechanical shark?
    options: [Chomper, Bruce, Gus, Walter]
    answer: 2
    explanation: A shark in Finding Nemo has the same name.
    level: 14
    category: Film

  - text: Who animated the fighting skeletons in Jason and the Argonauts of 1963?
    options: [Ray Harryhausen, Willis O'Brien, Jim Henson, Phil Tippett]
    answer: 1
    explanation: The few minutes of that fight took him months.
    level: 14
    category: Film

  - text: Which actor had to give up the part of the Tin Man because the make-up made him ill?
    options: [Buddy Ebsen, Bert Lahr, Ray Bolger, Frank Morgan]
    answer: 1
    explanation: He had breathed in aluminium dust, and Jack Haley took over.
    level: 14
    category: Film

  - text: Who gave the taste umami its name?
    options: [Louis Pasteur, Kikunae Ikeda, Justus von Liebig, Momofuku Ando]
    answer: 2
    explanation: He traced it to glutamate in seaweed broth, in 1908.
    level: 14
    category: Food

  - text: Which plant does the spice asafoetida come from?
    options: [A climbing pepper, A laurel tree, A giant fennel, A wild ginger]
    answer: 3
    explanation: It is a dried gum from the root, and smells milder once cooked.
    level: 14
    category: Food

  - text: What is soaking and cooking maize in limewater called?
    options: [Malting, Conching, Pasteurisation, Nixtamalisation]
    answer: 4
    explanation: It frees a vitamin, and lets the ground maize form a dough.
    level: 14
    category: Food

  - text: Which Swiss chocolate maker invented conching?
    options: [Philippe Suchard, Henri Nestlé, Rodolphe Lindt, Theodor Tobler]
    answer: 3
    explanation: Long stirring makes chocolate smooth.
    level: 14
    category: Food

  - text: What is the powder amchur made from?
    options: [Unripe mangoes, Dried limes, Pomegranate seeds, Tamarind pods]
    answer: 1
    explanation: It gives Indian dishes sourness without liquid.
    level: 14
    category: Food

  - text: Which of these is the closest living relative of the elephant?
    options: [Hippopotamus, Hyrax, Tapir, Rhinoceros]
    answer: 2
    explanation: It is about the size of a rabbit, and has tiny tusks.
    level: 14
    category: Animals

  - text: What is a baby alpaca called?
    options: [A puggle, A kid, A leveret, A cria]
    answer: 4
    explanation: The word comes from Spanish.
    level: 14
    category: Animals

  - text: What is the ribbon of tiny teeth in a snail's mouth called?
    options: [The mantle, The siphon, The operculum, The radula]
    answer: 4
    explanation: It rasps food like a file.
    level: 14
    category: Animals

  - text: What is the underside of a tortoise's shell called?
    options: [The plastron, The scute, The carapace, The pygal]
    answer: 1
    explanation: The domed top is the carapace.
    level: 14
    category: Animals

  - text: With which organ does a songbird sing?
    options: [The syrinx, The gizzard, The crop, The larynx]
    answer: 1
    explanation: It has two sides, so some birds can sing two notes at once.
    level: 14
    category: Animals

  - text: From which Scottish island does the granite for Olympic curling stones come?
    options: [Iona, Staffa, Ailsa Craig, Fair Isle]
    answer: 3
    explanation: Its stone takes in very little water, so ice does not crack it.
    level: 14
    category: Sport

  - text: Which country's king-to-be won a sailing gold at the 1960 Olympics?
    options: [Norway, Spain, Denmark, Greece]
    answer: 4
    explanation: He became Constantine II four years later.
    level: 14
    category: Sport

  - text: How heavy is the shot in senior men's shot put?
    options: [8.16 kilograms, 7.26 kilograms, 6.35 kilograms, 5.45 kilograms]
    answer: 2
    explanation: That is sixteen pounds.
    level: 14
    category: Sport

  - text: What is the ball of sepak takraw traditionally woven from?
    options: [Silk, Coconut fibre, Rattan, Horsehair]
    answer: 3
    explanation: Players kick it over a net.
    level: 14
    category: Sport

  - text: How many players of one team are on the field in Australian rules football for men?
    options: ["18", "15", "22", "13"]
    answer: 1
    explanation: The field is a large oval.
    level: 14
    category: Sport

  - text: Who scored 13 goals at the 1958 football World Cup?
    options: [Raymond Kopa, Just Fontaine, Sándor Kocsis, Pelé]
    answer: 2
    explanation: He did it for France in only six matches.
    level: 14
    category: Sport

  - text: Which Argentine made El Apóstol, a full-length animated film of 1917?
    options: [Ladislas Starevich, Émile Cohl, Quirino Cristiani, Segundo de Chomón]
    answer: 3
    explanation: No copy is known to survive.
    level: 15
    category: Film

  - text: Who was the voice of Snow White in Disney's film of 1937?
    options: [Kathryn Beaumont, Adriana Caselotti, Mary Costa, Ilene Woods]
    answer: 2
    explanation: She was not named in the film's credits.
    level: 15
    category: Film

  - text: What was the real name of the terrier who played Toto in The Wizard of Oz?
    options: [Skippy, Higgins, Pal, Terry]
    answer: 4
    explanation: She appeared in more than a dozen films.
    level: 15
    category: Film

  - text: Which Italian aircraft maker built the Ghibli, a plane that shares its name with the studio?
    options: [Fiat, Macchi, Piaggio, Caproni]
    answer: 4
    explanation: The word names a hot desert wind.
    level: 15
    category: Film

  - text: Who composed The Sorcerer's Apprentice, heard in Fantasia?
    options: [Paul Dukas, Camille Saint-Saëns, Modest Mussorgsky, Amilcare Ponchielli]
    answer: 1
    explanation: He based it on a poem by Goethe.
    level: 15
    category: Film

  - text: Who conducts the orchestra in Fantasia of 1940?
    options: [Leopold Stokowski, Arturo Toscanini, Bruno Walter, Eugene Ormandy]
    answer: 1
    explanation: Mickey Mouse shakes his hand.
    level: 15
    category: Film

  - text: Which twelve-year-old found a quick way to pollinate vanilla by hand, in 1841?
    options: [Edmond Albius, Pierre Poivre, Charles Morren, Nicolas Appert]
    answer: 1
    explanation: He was enslaved on Réunion, and growers still use his method.
    level: 15
    category: Food

  - text: Which protein makes sour food taste sweet after you eat a certain West African berry?
    options: [Thaumatin, Monellin, Brazzein, Miraculin]
    answer: 4
    explanation: It clings to the tongue's sweet receptors, and acid switches it on.
    level: 15
    category: Food

  - text: What is katsuobushi, which is shaved into Japanese stock?
    options: [Pressed seaweed, Pickled radish, "Dried, smoked tuna", Fermented soya]
    answer: 3
    explanation: A block of it is as hard as wood.
    level: 15
    category: Food

  - text: Which compound gives beetroot its earthy taste?
    options: [Limonene, Geosmin, Betanin, Allicin]
    answer: 2
    explanation: The same one is in the smell of soil after rain.
    level: 15
    category: Food

  - text: Which plant family does buckwheat belong to?
    options: [The grass family, The daisy family, The knotweed family, The pea family]
    answer: 3
    explanation: It is a relative of rhubarb, and no kind of wheat.
    level: 15
    category: Food

  - text: What are a fly's two small balancing organs called?
    options: [Spiracles, Cerci, Elytra, Halteres]
    answer: 4
    explanation: They are what is left of its hind wings.
    level: 15
    category: Animals

  - text: Which organs let a shark sense electric fields?
    options: [Malpighian tubules, Ampullae of Lorenzini, Organs of Corti, Islets of Langerhans]
    answer: 2
    explanation: They are jelly-filled pores on its snout.
    level: 15
    category: Animals

  - text: Off which country was a living coelacanth caught in 1938?
    options: [Japan, South Africa, Norway, Chile]
    answer: 2
    explanation: Until then scientists knew the fish only from fossils.
    level: 15
    category: Animals

  - text: What was the name of the last passenger pigeon, who died in 1914?
    options: [Incas, Benjamin, Martha, Celia]
    answer: 3
    explanation: Her kind had once flown in flocks of many millions.
    level: 15
    category: Animals

  - text: Which finger does an aye-aye use to tap on wood for grubs?
    options: [The index finger, The thumb, The little finger, The middle finger]
    answer: 4
    explanation: It is very thin, and swivels on a ball-and-socket joint.
    level: 15
    category: Animals

  - text: Which horse won the 1973 Belmont Stakes by 31 lengths?
    options: [Seattle Slew, Affirmed, Secretariat, Seabiscuit]
    answer: 3
    explanation: The win completed the American Triple Crown.
    level: 15
    category: Sport

  - text: What was Don Bradman's batting average in Test cricket?
    options: ["89.78", "101.30", "95.14", "99.94"]
    answer: 4
    explanation: Four runs in his last innings would have made it 100.
    level: 15
    category: Sport

  - text: How far did Bob Beamon jump at the 1968 Olympics?
    options: [8.90 metres, 8.35 metres, 8.65 metres, 9.15 metres]
    answer: 1
    explanation: It was beyond the reach of the optical measuring device.
    level: 15
    category: Sport

  - text: Who won the first Tour de France, in 1903?
    options: [Lucien Petit-Breton, Maurice Garin, Henri Cornet, Octave Lapize]
    answer: 2
    explanation: He had once worked as a chimney sweep.
    level: 15
    category: Sport

  - text: What kind of animal was Waldi, the mascot of the 1972 Munich Olympics?
    options: [A beaver, An eagle, A dachshund, A bear]
    answer: 3
    explanation: The marathon route was drawn to resemble his outline.
    level: 15
    category: Sport

  - text: Who won the first Wimbledon singles title, in 1877?
    options: [Frank Hadow, Spencer Gore, John Hartley, William Renshaw]
    answer: 2
    explanation: He thought that the game would never rival cricket.
    level: 15
    category: Sport
