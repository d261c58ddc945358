package notice

// Shops. N is the amount of gold.
const (
	ShopOffer        ID = "shop.offer"        // the shopkeeper offers gold for the item
	ShopOfferShort   ID = "shop.offer/short"  // the shopkeeper cannot pay in full, and offers all remaining gold
	ShopOfferCredit  ID = "shop.offer/credit" // the shopkeeper has no gold, and offers credit
	ShopUninterested ID = "shop.uninterested" // the shop will not buy the item
)
