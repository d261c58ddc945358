package notice

// Shops. N is the amount.
const (
	ShopOffer        ID = "shop.offer"        // the shopkeeper offers gold
	ShopOfferShort   ID = "shop.offer/short"  // all the gold that is left
	ShopOfferCredit  ID = "shop.offer/credit" // credit, having no gold
	ShopUninterested ID = "shop.uninterested" // the shop will not buy the item
	ShopFee          ID = "shop.fee"          // Adjust: a usage fee is added to the hero's debt
)
