# Business features that the converter recognises in a description.
# `found` is a regular expression that is narrow on purpose: each tag may become a question to customers.
terrace:
  found: terraces?|(outdoor|outside|garden|rooftop) (seating|tables|dining)|beer garden|al fresco
  question: Would you like to sit outside?
  synonyms: [outdoor seating, patio, garden, al fresco]
pet-friendly:
  found: (pet|dog)[- ]?friendly|(pets|dogs) (are )?(welcome|allowed)|(welcome|allow)s? (pets|dogs)
  question: Are you bringing a pet?
  synonyms: [pets allowed, dogs welcome, dog-friendly]
wheelchair-accessible:
  found: wheelchair[- ](access\w*|friendly)|step[- ]free|disabled access
  question: Do you need step-free access?
  synonyms: [wheelchair access, step-free, disabled access]
parking:
  found: (free|on[- ]?site|private|customer|guest|secure|valet|own|with|and) (parking|car park)|parking (is )?available
  question: Do you need somewhere to park?
  synonyms: [car park, parking space]
wifi:
  found: (free|guest|fast|complimentary|with|and) wi-?fi
  question: Do you need wifi?
  synonyms: [wi-fi, internet]
family-friendly:
  found: (family|child|kid)[- ]friendly|(children|kid)['’]?s['’]? (menu|club)|play area|high ?chairs
  question: Are children coming?
  synonyms: [child-friendly, good for kids]
vegetarian:
  found: vegetarian
  question: Do you need vegetarian options?
  synonyms: [veggie, meat-free]
vegan:
  found: vegan|plant-based (menu|food|dishes)
  question: Do you need vegan options?
  synonyms: [plant-based]
gluten-free:
  found: gluten[- ]free
  question: Do you need gluten-free options?
  synonyms: [coeliac, no gluten]
halal:
  found: halal
  question: Does it need to be halal?
kosher:
  found: kosher
  question: Does it need to be kosher?
smoking area:
  found: smoking (area|zone|room|lounge)
  question: Would you like a smoking area?
  synonyms: [smoking zone]
live music:
  found: live (music|jazz|bands?)
  question: Would you like live music?
  synonyms: [live band]
private room:
  found: private (dining|function|party) rooms?|private dining
  question: Would you like a private room?
  synonyms: [private dining]
sea view:
  found: (sea|ocean) views?|overlooking the (sea|ocean)
  question: Would you like a sea view?
  synonyms: [ocean view]
pool:
  found: (swimming|heated|indoor|outdoor|rooftop|infinity) pools?|with an? pool
  question: Would you like a swimming pool?
  synonyms: [swimming pool]
gym:
  found: (with|has|have|and) (an? )?gym|fitness (centre|center|room|suite)
  question: Would you like a gym?
  synonyms: [fitness centre]
spa:
  found: (with|has|have|and) (an? )?(?-i:spa)|sauna
  question: Would you like a spa?
  synonyms: [sauna, wellness]
air conditioning:
  found: air[- ]condition(ing|ed)
  question: Do you need air conditioning?
  synonyms: [aircon]
breakfast included:
  found: (free|complimentary) breakfast|breakfast (is )?included
  question: Would you like breakfast included?
airport shuttle:
  found: airport shuttle
  question: Do you need an airport shuttle?
ev charging:
  found: (ev|electric car|electric vehicle) charg(ers?|ing points?)
  question: Do you need to charge an electric car?
  synonyms: [electric car charging]
home delivery:
  found: (home|free|local|same[- ]day) delivery|we deliver to
  question: Would you like it delivered?
takeaway:
  found: takeaway (available|service|menu|too)|(and|or) takeaway|takeout
  question: Would you like to take it away?
  synonyms: [takeout]
walk-ins:
  found: walk[- ]ins (are )?welcome|no appointment (is )?(needed|necessary)
  question: Would you like to be able to just walk in?
open late:
  found: open (until )?late|late[- ]night opening|open 24 hours
  question: Does it need to be open late?
  synonyms: [late opening]
free cancellation:
  found: free cancell?ations?
  question: Do you need free cancellation?
child seats:
  found: (child|baby|booster) seats?
  question: Do you need a child seat?
  synonyms: [baby seat, booster seat]
audio guide:
  found: audio[- ]?guides?
  question: Would you like an audio guide?
guided tours:
  found: guided tours?
  question: Would you like a guided tour?
